import { centreOf } from "../grid.js";
import { attempt, InputError } from "../input.js";
import { seeded } from "../random.js";
import type { Order, Setter } from "../setter.js";
import { layMines } from "./generate.js";
import { type MinesFile, type MinesPuzzle, startField } from "./puzzle.js";
import { NAMED_SIZES, parseSize, sizeName } from "./size.js";

export const DEFAULT_SIZE = "beginner";

const toRecipe = ({ size = DEFAULT_SIZE, random }: Order) =>
  ({ ...parseSize(size), difficulty: random ? "random" : "no-guess" }) as const;

/** A board from a corner needs the least room, so if none can be made from there, none can be from anywhere. */
const CORNER = 0;

export const setter: Setter<MinesFile, MinesPuzzle> = {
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
    if (attempt(() => layMines(recipe, CORNER, recipe.difficulty, seeded("trial"))) instanceof InputError) {
      const { width, height } = recipe;
      throw new InputError(
        `no ${sizeName(recipe)} board that needs no guess was found; use fewer mines (1 to ${Math.ceil((width * height) / 3)} is usual), or --random`,
      );
    }
    return { game: "mines", name: sizeName(recipe), ...recipe, seed };
  },
};
