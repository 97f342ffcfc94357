import type { Grade } from "./grade.js";
import type { Finding } from "./tutor.js";

export interface ExplainedStep {
  /** The technique's name. */
  readonly rule: string;
  readonly text: string;
  /** The lines of a long argument. */
  readonly details?: readonly string[];
  /** How many statements and placements a reader must check. */
  readonly links: number;
  readonly cells: readonly Finding[];
}

/** It has a grade only if its steps reach the last cell with no guess. */
export interface Explanation<Step extends ExplainedStep = ExplainedStep> extends Partial<Grade> {
  readonly steps: readonly Step[];
}
