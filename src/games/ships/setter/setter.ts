import { NO_DEADLINE } from "../../common/deadline.js";
import type { Size } from "../../common/grid.js";
import { checkSize } from "../../common/lines.js";
import { memoized } from "../../common/lists.js";
import { seeded } from "../../common/random.js";
import { Refusal } from "../../common/refusal.js";
import { quoted } from "../../common/words.js";
import type { Order, Setter } from "../../contract/setter.js";
import { LEVELS, levelNamed, parseLevel } from "../../contract/technique.js";
import { LARGEST_SIDE, longestFirst, type SolvedPuzzle, usualFleet } from "../rules/puzzle.js";
import type { ShipsTypes } from "../rules/types.js";
import { generateShips } from "./generate.js";
import type { Recipe } from "./givens.js";

export function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (!width) throw new Refusal(`${quoted(text)} is not a size; write WIDTHxHEIGHT, such as 10x10`);
  const size = { width: Number(width), height: Number(height) };
  checkSize(size, LARGEST_SIDE);
  return size;
}

export function parseFleet(text: string, line?: number): number[] {
  const lengths = text.split(/[\s,]+/).filter(Boolean);
  if (lengths.length > 0 && lengths.every((length) => /^[1-9]\d*$/.test(length)))
    return longestFirst(lengths.map(Number));
  throw new Refusal(`${quoted(text)} is not a fleet; list the ships' lengths, such as 3,2,2,1,1,1`, line);
}

function toRecipe(order: Order): Recipe {
  const size = parseSize(order.size ?? "10x10");
  const fleet = order.fleet === undefined ? usualFleet(size) : parseFleet(`${order.fleet}`);
  if (!fleet) throw new Refusal("a board with a side under 4 has no usual fleet; name one with --fleet");
  return { ...size, fleet, level: parseLevel(order.difficulty ?? "medium") };
}

/** A batch reads its order once. */
const recipeOf = memoized(toRecipe);

function generate(order: Order, seed: string, index: number, deadline = NO_DEADLINE): SolvedPuzzle {
  const recipe = recipeOf(order);
  return generateShips(recipe, `ships-${seed}-${index}`, seeded("ships", recipe.level, seed, index), deadline);
}

export const setter: Required<Setter<ShipsTypes>> = {
  options: {
    size: { help: "WIDTHxHEIGHT (10x10)" },
    fleet: { help: "the ships' lengths, such as 3,2,2,1,1,1" },
    difficulty: { help: "the level of the hardest technique needed (medium)", choices: LEVELS },
  },
  orderLike: ({ rows, columns, fleet, difficulty }) => ({
    size: `${columns.length}x${rows.length}`,
    fleet: `${fleet}`,
    difficulty: levelNamed(difficulty),
  }),
  sizes: ["6x6", "8x8", "10x10", "15x15"].map((size) => ({ label: size, order: { size } })),
  levels: LEVELS.map((difficulty) => ({ label: difficulty, order: { difficulty } })),
  daily: { size: "10x10", difficulty: "medium" },
  generate,
  deal: (order, seed, deadline) => generate(order, seed, 1, deadline),
};
