import { runCli } from "battlesweeper/cli";
import { towersWithHints } from "./hints.js";

runCli({ name: "towers", games: [towersWithHints] });
