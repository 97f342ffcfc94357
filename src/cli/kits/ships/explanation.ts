import { placeOf } from "../../../games/grid.js";
import { sum } from "../../../games/lists.js";
import type { Explanation } from "../../../games/ships/explain.js";
import { type Clues, sizeOf } from "../../../games/ships/puzzle.js";
import { plural } from "../../../games/words.js";
import { asText } from "../../terminal/tables.js";

export function explanationJson(clues: Clues, { steps, difficulty, rating }: Explanation) {
  const at = (value: string) => (cell: number) => {
    const [row, column] = placeOf(sizeOf(clues), cell);
    return { row, column, value };
  };
  return {
    difficulty: difficulty ?? null,
    rating: rating ?? null,
    steps: steps.map(({ rule, text, details, links, ship, water }) => ({
      rule,
      text: [text, ...details].join("\n"),
      links,
      cells: [...ship.map(at("ship")), ...water.map(at("water"))],
    })),
  };
}

export function explanationText({ steps, difficulty, rating }: Explanation, hasSeveralSolutions: boolean): string {
  const lines = steps.flatMap(({ rule, text, details }, index) => [
    `${`${index + 1}.`.padStart(4)} ${text} [${rule}]`,
    ...details.map((line) => `       ${line}`),
  ]);
  const links = steps.map((step) => step.links);
  const longest = Math.max(...links);
  const length = longest > 1 ? ` of ${sum(links)} links in all, the longest ${longest}` : "";
  const shortfall = hasSeveralSolutions
    ? "the rest differs from one solution to another"
    : "no argument short enough to read was found in time";
  const verdict = difficulty
    ? `Difficulty: ${difficulty}, rating ${rating}. ${plural(steps.length, "step")}${length}.`
    : `The explanation stops here: ${shortfall}.`;
  return `\n${asText([...lines, "", verdict])}`;
}
