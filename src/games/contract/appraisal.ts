import type { Level } from "./technique.js";

/** What a setter asks of any puzzle: is it sound, and how hard is it? */
export interface Appraisal {
  /** `unknown` if time ran out before that was settled. */
  readonly solutions: "none" | "one" | "several" | "unknown";
  /** The setter's own if the puzzle names one, or else the first found, as rows of glyphs. */
  readonly solution?: readonly string[];
  /** Why there is no solution. */
  readonly cause?: string;
  /** Only a puzzle with one solution has these, and only if the techniques finish it. */
  readonly difficulty?: Level;
  readonly rating?: number;
}

/** Always with three decimals, so that a column of them reads in order. */
export const ratingText = (rating = 0): string => rating.toFixed(3);
