import { eitherOf } from "../../../games/common/words.js";
import type { Game } from "../../../games/contract/game.js";
import type { Order } from "../../../games/contract/setter.js";
import { LEVELS } from "../../../games/contract/technique.js";
import { UsageError } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { flag, oneOf, text } from "./options.js";

export const findGame = (name: string): Game | undefined => GAMES.find((game) => game.name === name.toLowerCase());

export const suggestGames = (): string[] => GAMES.map((game) => game.name);

export const gameNames = (): string => eitherOf(suggestGames());

export const suggestSizes = (words: readonly string[]): string[] =>
  words.flatMap((word) => findGame(word)?.setter.sizes.flatMap(({ order }) => order.size ?? []) ?? []);

/** The options that describe a new puzzle. */
export const ordering = {
  size: {
    ...text("WIDTHxHEIGHT for ships (10x10); beginner, intermediate, expert or WIDTHxHEIGHT/MINES for mines"),
    suggest: suggestSizes,
  },
  fleet: text("Battleships: the ships' lengths, such as 3,2,2,1,1,1"),
  difficulty: oneOf("The level of the hardest technique needed (medium for ships; any for mines)", LEVELS),
  random: flag("Minesweeper: lay the mines at random, so that a guess may be needed"),
  pencil: flag("Minesweeper: the printed kind of puzzle, with nothing to uncover"),
};

const ORDER_OPTIONS = ["size", "fleet", "difficulty", "random", "start", "pencil"] as const;

/** An option that would have no effect is refused, and not ignored. */
export function orderOf(argv: Order, game: Game | undefined): Order {
  const given = ORDER_OPTIONS.filter((option) => argv[option] !== undefined);
  const stray = given.find((option) => !game?.setter.options.includes(option));
  if (stray)
    throw new UsageError(
      game ? `--${stray} does not apply to ${game.title}` : `--${stray} applies only to a new game of ${gameNames()}`,
    );
  return Object.fromEntries(given.map((option) => [option, argv[option]]));
}

export const freshSeed = (): string => Math.random().toString(36).slice(2, 10);
