import { existsSync } from "node:fs";
import type { Game } from "../../../games/game.js";
import { decodeText } from "../../../games/input.js";
import { readPuzzles } from "../../../games/read.js";
import { attempt, Refusal } from "../../../games/refusal.js";
import { located, within } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { readBytes } from "../../storage/read.js";
import { type Found, puzzlesIn } from "./puzzles.js";
import { nameOfFile } from "./replays.js";

/** Like `puzzlesIn`, but a file may also be a picture of an answer to one of these games. */
export function draftsIn(argument: string, games: readonly Game[]): Iterable<Found | Refusal> {
  const isPiped = argument === "-";
  if (!isPiped && !existsSync(argument)) return puzzlesIn(argument);
  const [source, name] = isPiped ? ["standard input", "puzzle"] : [argument, nameOfFile(argument)];
  const bytes = within(source, () => readBytes(isPiped ? 0 : argument));
  const pictures = games.flatMap((game) => {
    const puzzle = attempt(() => game.workbench.drafting?.readPicture(decodeText(bytes), name));
    return puzzle === undefined ? [] : [puzzle instanceof Refusal ? puzzle : { game, puzzle, line: 1 }];
  });
  const entries = pictures.length > 0 ? pictures : [...readPuzzles(bytes, name, GAMES)];
  return entries.map((entry) => (entry instanceof Refusal ? located(source, entry) : { ...entry, source }));
}
