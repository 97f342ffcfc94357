import type { Format } from "../../format.js";
import type { MinesFile } from "../puzzle.js";
import { board } from "./board.js";
import { discord } from "./discord.js";
import { grid } from "./grid.js";
import { mbf } from "./mbf.js";
import { mine } from "./mine.js";
import { tatham } from "./tatham.js";

export const formats: readonly Format<MinesFile>[] = [mine, tatham, discord, board, grid, mbf];
