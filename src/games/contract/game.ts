import type { GenericSchema } from "valibot";
import type { Deadline } from "../common/deadline.js";
import { refuse } from "../common/lines.js";
import type { Claims } from "./claims.js";
import type { Aid, Coach } from "./coach.js";
import type { Format } from "./format.js";
import type { Illustrator } from "./illustrator.js";
import type { LinkCode } from "./link.js";
import type { Look } from "./look.js";
import type { Rules } from "./rules.js";
import type { Setter } from "./setter.js";
import type { SolveOptions, SolveReport } from "./solve-report.js";
import type { Technique } from "./technique.js";
import type { TerminalLook } from "./terminal.js";
import type { Tutor } from "./tutor.js";
import type { AnyTypes, GameTypes } from "./types.js";
import type { Workbench } from "./workbench.js";
/** What a game may add to its rules and its look. A shell offers those that it finds. */
export interface Abilities<T extends GameTypes = GameTypes> {
  /** New games. */
  readonly setter?: Setter<T>;
  /** Hints and review. */
  readonly coach?: Coach<T>;
  /** What can be asked of the coach. It stands apart so that a page can offer a hint before the coach is loaded. */
  readonly aids?: readonly Aid[];
  /** Lessons and drills. They need `claims` too. */
  readonly tutor?: Tutor<T>;
  readonly claims?: Claims<T>;
  /** The editor. */
  readonly workbench?: Workbench<T>;
  /** Files other than JSON. */
  readonly formats?: readonly Format<T["file"]>[];
  /** Without it, a link holds the puzzle's JSON, and is longer. */
  readonly link?: LinkCode<T["file"]>;
  /** The `solve` command. */
  readonly solve?: (puzzle: T["file"], options: SolveOptions) => SolveReport;
  /** Booklets and pictures. */
  readonly illustrator?: () => Promise<Illustrator<T["file"]>>;
  /** A look of its own in a terminal. Without one, its glyphs are shown as they are. */
  readonly terminal?: TerminalLook<T>;
  /** Checks a file's JSON, where a file may lack something that a game's log must have. */
  readonly jsonSchema?: GenericSchema<unknown, T["file"]>;
  /** Adds what a file lacks, such as the solution. Throws a Refusal if the puzzle cannot be played. */
  readonly prepare?: (puzzle: T["file"], deadline: Deadline) => T["puzzle"];
  /** A puzzle that can be played at once, while `prepare` is still at work on the same file. */
  readonly provisional?: (puzzle: T["file"]) => T["puzzle"] | undefined;
}

/** A game as its author writes it. */
export interface GameDefinition<T extends GameTypes = GameTypes> extends Abilities<T> {
  /** It names the game in logs, links and commands, so it never changes. */
  readonly name: T["file"]["game"];
  readonly title: string;
  readonly rules: Rules<T>;
  readonly look: Look<T>;
}

/** A game as the engine sees it, with a default in place of each detail that was left out. */
export interface Game<T extends GameTypes = GameTypes> extends GameDefinition<T> {
  readonly rules: Required<Rules<T>>;
  readonly look: Required<Look<T>>;
  readonly aids: readonly Aid[];
  readonly formats: readonly Format<T["file"]>[];
  readonly jsonSchema: GenericSchema<unknown, T["file"]>;
  readonly prepare: (puzzle: T["file"], deadline: Deadline) => T["puzzle"];
}

export type AnyGame = Game<AnyTypes>;

/** The types of a game, or of any one of a union of games. */
export type TypesOf<G> = G extends Game<infer T> ? T : never;

const LACKS = {
  setter: "makes no puzzles of its own",
  coach: "has no hints",
  tutor: "has no lessons",
  claims: "has no lessons",
  workbench: "has no editor",
  solve: "has no solver",
  illustrator: "cannot be printed",
};

/** For code that cannot go on without an ability. It throws a Refusal that names what the game lacks. */
export function abilityOf<Name extends keyof typeof LACKS>(game: AnyGame, name: Name): NonNullable<Game[Name]> {
  return game[name] ?? refuse(`${game.title} ${LACKS[name]}`);
}

/** A game's techniques, from the easiest to the hardest, and those of them that have a lesson. */
export const catalogueOf = ({ coach }: AnyGame): readonly Technique[] => coach?.techniques ?? [];
export const taughtIn = (game: AnyGame): Technique[] => catalogueOf(game).filter(({ lesson }) => game.tutor && lesson);
