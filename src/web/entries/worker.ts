import { mines } from "../../games/mines/index.js";
import { ships } from "../../games/ships/index.js";
import { runCli } from "../worker.js";

runCli({ games: [ships, mines] });
