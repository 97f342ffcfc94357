import { centreOf } from "../grid.js";
import { seeded } from "../random.js";
import { attempt, Refusal } from "../refusal.js";
import type { Order, Setter } from "../setter.js";
import { layMines } from "./generate.js";
import { startField } from "./puzzle.js";
import { NAMED_SIZES, parseSize, sizeName } from "./size.js";
import type { MinesTypes } from "./types.js";

export const DEFAULT_SIZE = "beginner";

const toRecipe = ({ size = DEFAULT_SIZE, random }: Order) =>
  ({ ...parseSize(size), difficulty: random ? "random" : "no-guess" }) as const;

export const setter: Setter<MinesTypes> = {
  options: ["size", "random"],
  sizes: [...NAMED_SIZES].map(([size, dimensions]) => ({ label: `${size} (${dimensions})`, order: { size } })),
  levels: [
    { label: "no guessing", order: { random: false } },
    { label: "random", order: { random: true } },
  ],
  daily: { size: "intermediate" },

  generate(order, seed, index) {
    const recipe = toRecipe(order);
    const { difficulty } = recipe;
    const start = centreOf(recipe);
    const layout = layMines(recipe, start, difficulty, seeded("mines", seed, index));
    return { game: "mines", name: `mines-${seed}-${index}`, layout, ...startField(recipe, start), difficulty };
  },

  deal(order, seed) {
    const recipe = toRecipe(order);
    // The middle has the most neighbours, so it is where a first uncover needs the most room.
    if (attempt(() => layMines(recipe, centreOf(recipe), recipe.difficulty, seeded("trial"))) instanceof Refusal) {
      const usual = Math.floor((recipe.width * recipe.height) / 3);
      const advice = recipe.mines > usual && usual > 3 ? `1 to ${usual} mines` : "a larger board";
      throw new Refusal(`no ${sizeName(recipe)} board that needs no guess was found; use ${advice}, or --random`);
    }
    return { game: "mines", name: sizeName(recipe), ...recipe, seed };
  },
};
