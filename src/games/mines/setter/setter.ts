import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { centreOf } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { seeded } from "../../common/random.js";
import type { Order, Setter } from "../../contract/setter.js";
import { LEVELS, levelNamed, parseLevel } from "../../contract/technique.js";
import { dimensionsOf, type Layout, type Position, startField } from "../rules/puzzle.js";
import { NAMED_SIZES, parseSize, sizeName } from "../rules/size.js";
import type { MinesTypes } from "../rules/types.js";
import { toPencil } from "../solver/pencil.js";
import { canLay, layMines, type Recipe } from "./generate.js";
import { setPencil } from "./pencil.js";

export const DEFAULT_SIZE = "beginner";
const [PENCIL_SIZE, PENCIL_DENSITY] = ["9x9", 0.25];

const levelOf = ({ difficulty }: Order) => (difficulty === undefined ? undefined : parseLevel(difficulty));

function toRecipe(order: Order): Recipe {
  const { size = DEFAULT_SIZE, random, start } = order;
  const level = levelOf(order);
  if (random && level)
    refuse("a random board may need a guess, and so has no level; leave out --random or --difficulty");
  if (start !== undefined && start !== "corner") refuse("--start takes only corner");
  if (start && !random) refuse("--start corner is the classic rule for random boards; add --random");
  return { ...parseSize(size), difficulty: random ? "random" : (level ?? "no-guess"), isClassic: start === "corner" };
}

function generateLayout(order: Order, seed: string, index: number, deadline: Deadline): Layout {
  const recipe = toRecipe(order);
  const start = recipe.isClassic ? 0 : centreOf(recipe);
  const { layout, grade } = layMines(recipe, start, seeded("mines", seed, index), deadline);
  const name = `mines-${seed}-${index}`;
  return { game: "mines", name, layout, ...startField(recipe, start), ...grade, difficulty: recipe.difficulty };
}

function generatePencil(order: Order, seed: string, index: number, deadline: Deadline): Position {
  if (order.random || order.start)
    refuse("a pencil puzzle has one layout and no first cell; leave out --random and --start");
  const size = parseSize(order.size ?? PENCIL_SIZE, PENCIL_DENSITY);
  const level = levelOf(order) ?? "medium";
  const puzzle = setPencil(size, level, seeded("pencil", level, seed, index), deadline);
  return { game: "mines", name: `mines-${seed}-${index}`, mines: size.mines, ...puzzle };
}

function checkRoom(recipe: Recipe, deadline: Deadline): void {
  const { width, height, mines, difficulty } = recipe;
  if (canLay(recipe, deadline)) return;
  if (difficulty !== "no-guess")
    refuse(`no ${difficulty} ${sizeName(recipe)} board was found; use another level, size or number of mines`);
  const usual = Math.floor((width * height) / 3);
  const advice = mines > usual && usual > 3 ? `1 to ${usual} mines` : "a larger board";
  refuse(`no ${sizeName(recipe)} board that needs no guess was found; use ${advice}, or --random`);
}

export const setter: Required<Setter<MinesTypes>> = {
  options: {
    size: { help: "beginner, intermediate, expert or WIDTHxHEIGHT/MINES (beginner)" },
    difficulty: { help: "the level of the hardest technique needed (any)", choices: LEVELS },
    random: { help: "lay the mines at random, so that a guess may be needed", isFlag: true },
    start: { help: "with --random: the first cell is safe, and need not be a zero", choices: ["corner"] },
    pencil: { help: "the printed kind of puzzle, with nothing to uncover", isFlag: true },
  },
  orderLike: (puzzle) => ({
    size: sizeName(dimensionsOf(puzzle)),
    difficulty: levelNamed(puzzle.difficulty),
    random: puzzle.difficulty === "random",
    pencil: "board" in puzzle,
  }),
  sizes: [...NAMED_SIZES].map(([size, dimensions]) => ({ label: `${size} (${dimensions})`, order: { size } })),
  levels: [
    { label: "no guessing", order: { random: false } },
    ...LEVELS.map((difficulty) => ({ label: difficulty, order: { difficulty } })),
    { label: "random", order: { random: true } },
    { label: "pencil", order: { pencil: true } },
  ],
  daily: { size: "intermediate" },

  generate: (order, seed, index, deadline = NO_DEADLINE) =>
    (order.pencil ? generatePencil : generateLayout)(order, seed, index, deadline),

  deal(order, seed, deadline = NO_DEADLINE) {
    if (order.pencil) return toPencil(generatePencil(order, seed, 1, deadline), deadline);
    const { isClassic, ...recipe } = toRecipe(order);
    if (isClassic) return generateLayout(order, seed, 1, deadline);
    checkRoom(recipe, deadline);
    return { game: "mines", name: sizeName(recipe), ...recipe, seed };
  },
};
