import type { Format } from "../../contract/format.js";
import type { ShipsPuzzle } from "../rules/puzzle.js";
import { board } from "./board.js";
import { boats } from "./boats.js";
import { list } from "./list.js";
import { puzzlink } from "./puzzlink.js";

export const formats: readonly Format<ShipsPuzzle>[] = [puzzlink, boats, list, board];
