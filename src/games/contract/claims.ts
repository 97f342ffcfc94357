import type { Finding } from "./tutor.js";
import type { GameTypes } from "./types.js";

/** Reads a game's commands as answers. A drill's position has no hidden board on which to play them. */
export interface Claims<T extends GameTypes = GameTypes> {
  /** What a command would say of the cells that are still undecided. */
  readonly of: (view: T["view"], command: T["command"]) => Finding[];
  /** Whether a command steps through a cell's values, and so may be only on the way to the one that is meant. */
  readonly cycles: (command: T["command"]) => boolean;
  /** Such as "B3 is a mine". */
  readonly describe: (view: T["view"], finding: Finding) => string;
}
