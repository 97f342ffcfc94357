import { groupBy } from "../../../games/common/lists.js";
import { eitherOf } from "../../../games/common/words.js";
import type { Game } from "../../../games/contract/game.js";
import type { Order } from "../../../games/contract/setter.js";
import { UsageError } from "../../errors.js";
import { GAMES, namesOfGames } from "../../installed.js";
import type { Option } from "./options.js";
import { flag, oneOf, text } from "./options.js";

export const findGame = (name: string): Game | undefined => GAMES.find((game) => game.name === name.toLowerCase());

export const eitherGame = (): string => eitherOf(namesOfGames());

export const suggestSizes = (words: readonly string[]): string[] =>
  words.flatMap((word) => findGame(word)?.setter?.sizes?.flatMap(({ order }) => order.size ?? []) ?? []);

/** The options that describe a new puzzle of one of these games, each with what it means in each. */
export function orderingOf(games: readonly Game[]): Record<string, Option> {
  const all = games.flatMap(({ title, setter }) =>
    Object.entries(setter?.options ?? {}).map(([name, option]) => ({ name, title, ...option })),
  );
  const options = [...groupBy(all, ({ name }) => name)].map(([name, uses]) => {
    const help = uses.map(({ title, help }) => `${title}: ${help}`).join(". ");
    const choices = uses.every((use) => use.choices) && [...new Set(uses.flatMap((use) => use.choices ?? []))];
    const option = uses[0].isFlag ? flag(help) : choices ? oneOf(help, choices) : text(help);
    return [name, name === "size" ? { ...option, suggest: suggestSizes } : option];
  });
  return Object.fromEntries(options);
}

/** An option that would have no effect is refused, and not ignored. */
export function orderOf(argv: Record<string, unknown>, game: Game | undefined): Order {
  const given = Object.keys(orderingOf(GAMES)).filter((option) => argv[option] !== undefined);
  const stray = given.find((option) => !game?.setter?.options?.[option]);
  if (stray)
    throw new UsageError(
      game ? `--${stray} does not apply to ${game.title}` : `--${stray} applies only to a new game of ${eitherGame()}`,
    );
  return Object.fromEntries(given.map((option) => [option, argv[option] as Order[string]]));
}
