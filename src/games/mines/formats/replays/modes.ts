import { refuse } from "../../../common/lines.js";

/** In these the program moves or adds mines during the game, to rescue or punish a guess. */
const RIGGED_MODES = ["strong-solvable", "weak-solvable", "to-be-solvable", "strong-guessable", "weak-guessable"];
/** By their numbers in EVF and RMV, with the names of EVF's specification. */
const MODES = ["classic", "upk", "cheat", "density", "win7", "competitive-solvable", ...RIGGED_MODES];
const [FIRST_RECURSIVE, LAST_RECURSIVE] = [11, 16];

export function modeNumbered(number: number): string {
  if (number >= FIRST_RECURSIVE && number <= LAST_RECURSIVE)
    refuse("it was played in a recursive mode, where clicks do more than they do here");
  return MODES[number] ?? `unknown-${number}`;
}

/** FreeSweeper's name for rescuing a forced guess is "lucky". */
export const isRigged = (mode: string): boolean => mode === "lucky" || RIGGED_MODES.includes(mode);
