import { mines } from "../../games/mines/index.js";
import { ships } from "../../games/ships/index.js";
import { serveJobs } from "../worker.js";

serveJobs([ships, mines]);
