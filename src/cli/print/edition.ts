import type { Size } from "../../games/common/grid.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Illustrator } from "../../games/contract/illustrator.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Words } from "./words.js";

/** In points. */
export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
} satisfies Record<string, Size>;

export const ANSWER_PLACES = ["end", "none", "only"] as const;

/** What the editor of a booklet may decide. */
export interface Choices {
  readonly paper?: keyof typeof PAPERS;
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly perPage?: number;
  readonly answers?: (typeof ANSWER_PLACES)[number];
  /** Where the browser version is, which the links go to. */
  readonly site?: string;
  /** Whether the puzzles are in the editor's order, and so not grouped by level. */
  readonly keepOrder?: boolean;
  /** Whether rows and columns are lettered. */
  readonly labels?: boolean;
  /** Whether it will be folded or bound. */
  readonly book?: boolean;
}

export interface Edition extends Choices {
  readonly title: string;
  readonly words: Words;
  /** Whether its language is read from right to left. */
  readonly isLeftwards: boolean;
}

/** A puzzle to print, with what is known of it. */
export interface Item extends Appraisal {
  readonly number: number;
  readonly puzzle: Puzzle;
  readonly solution: readonly string[];
  readonly illustrator: Illustrator<Puzzle>;
  readonly link?: string;
}

export function sizeName({ illustrator, puzzle }: Item): string {
  const { width, height } = illustrator.sizeOf(puzzle);
  return `${width}x${height}`;
}

export const levelName = ({ difficulty }: Item, { levels }: Words): string => levels[difficulty ?? "ungraded"];
