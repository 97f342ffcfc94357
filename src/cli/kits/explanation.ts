import { placeOf, type Size } from "../../games/common/grid.js";
import { sum } from "../../games/common/lists.js";
import { plural } from "../../games/common/words.js";
import type { Explanation } from "../../games/contract/explanation.js";
import type { Finding } from "../../games/contract/tutor.js";
import { asText } from "../terminal/tables.js";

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
  return lines.length > 0 || verdict ? `\n${asText(verdict ? [...lines, "", verdict] : lines)}` : "";
}
