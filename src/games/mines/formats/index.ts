import type { Format } from "../../contract/format.js";
import type { MinesFile } from "../rules/puzzle.js";
import { board } from "./board.js";
import { discord } from "./discord.js";
import { grid } from "./grid.js";
import { mbf } from "./mbf.js";
import { mine } from "./mine.js";
import { tatham } from "./tatham.js";

export const formats: readonly Format<MinesFile>[] = [mine, tatham, discord, board, grid, mbf];
