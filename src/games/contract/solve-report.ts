import type { Deadline } from "../common/deadline.js";
import { placeOf, type Size } from "../common/grid.js";
import { sum } from "../common/lists.js";
import { plural } from "../common/words.js";
import type { Explanation } from "./explanation.js";
import type { Finding } from "./tutor.js";
import type { Command } from "./types.js";

export interface SolveOptions {
  readonly count?: boolean;
  readonly explain?: boolean;
  readonly repair?: boolean;
  readonly deadline: Deadline;
}

/** What `solve` says of one puzzle. */
export interface SolveReport {
  readonly json: object;
  /** Where the solver plays a game that it can lose: whether it won, or null if time ran out. */
  readonly won?: boolean | null;
  text(): string;
  /** The moves that `--record` saves. It throws a Refusal if there are none. */
  commands(): readonly Command[];
}

export const findingsJson = (size: Size, findings: readonly Finding[]) =>
  findings.map(({ cell, value }) => {
    const [row, column] = placeOf(size, cell);
    return { row, column, value };
  });

export const explanationJson = (size: Size, { steps, difficulty, rating }: Explanation) => ({
  difficulty: difficulty ?? null,
  rating: rating ?? null,
  steps: steps.map(({ rule, text, details = [], links, cells }) => ({
    rule,
    text: [text, ...details].join("\n"),
    links,
    cells: findingsJson(size, cells),
  })),
});

/** `shortfall` says why an explanation with no grade stops where it does. */
export function explanationText({ steps, difficulty, rating }: Explanation, shortfall?: string): string {
  const lines = steps.flatMap(({ rule, text, details = [] }, index) => [
    `${`${index + 1}.`.padStart(4)} ${text} [${rule}]`,
    ...details.map((line) => `       ${line}`),
  ]);
  const links = steps.map((step) => step.links);
  const longest = links.reduce((most, each) => Math.max(most, each), 0);
  const length = longest > 1 ? ` of ${sum(links)} links in all, the longest ${longest}` : "";
  const verdict = difficulty
    ? `Difficulty: ${difficulty}, rating ${rating}. ${plural(steps.length, "step")}${length}.`
    : shortfall && `The explanation stops here: ${shortfall}.`;
  const all = verdict ? [...lines, "", verdict] : lines;
  return all.length > 0 ? `\n${all.join("\n")}\n` : "";
}
