import type { GenericSchema } from "valibot";
import type { Deadline } from "../common/deadline.js";
import type { Claims } from "./claims.js";
import type { Coach } from "./coach.js";
import type { Format } from "./format.js";
import type { LinkCode } from "./link.js";
import type { Rules } from "./rules.js";
import type { Setter } from "./setter.js";
import type { Tutor } from "./tutor.js";
import type { AnyTypes, GameTypes } from "./types.js";
import type { Workbench } from "./workbench.js";

/** Everything that the engine knows of a game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly name: T["file"]["game"];
  readonly title: string;
  readonly rules: Rules<T>;
  readonly coach: Coach<T>;
  readonly tutor: Tutor<T>;
  readonly claims: Claims<T>;
  readonly setter: Setter<T>;
  readonly workbench: Workbench<T>;
  readonly jsonSchema: GenericSchema<unknown, T["file"]>;
  readonly formats: readonly Format<T["file"]>[];
  /** Without it, a link holds the puzzle's JSON, and is longer. */
  readonly link?: LinkCode<T["file"]>;
  /** Throws a Refusal if the puzzle cannot be played. */
  readonly prepare: (puzzle: T["file"], deadline: Deadline) => T["puzzle"];
}

export type AnyGame = Game<AnyTypes>;

/** The types of a game, or of any one of a union of games. */
export type TypesOf<G> = G extends Game<infer T> ? T : never;
