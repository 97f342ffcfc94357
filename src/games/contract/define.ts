import { Refusal } from "../common/refusal.js";
import { quoted } from "../common/words.js";
import type { AnyGame, Game, GameDefinition } from "./game.js";
import { withUsualLook } from "./look.js";
import { withUsualRules } from "./rules.js";
import type { GameTypes, Puzzle } from "./types.js";

/** The games by name. Logs, contexts and jobs hold only a game's name, which keeps them plain data. */
const DEFINED = new Map<string, AnyGame>();

/** Fills in what a definition leaves out, and makes the game known by its name. */
export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): Game<T> {
  const { rules, look, coach, aids, formats = [], jsonSchema = rules.puzzleSchema, prepare } = definition;
  const wholeLook = withUsualLook(look);
  const game: AnyGame = {
    ...definition,
    rules: withUsualRules(rules, wholeLook.labels),
    look: wholeLook,
    aids: aids?.length ? aids : coach ? ["hint"] : [],
    formats,
    jsonSchema,
    prepare: prepare ?? ((puzzle) => puzzle),
  };
  DEFINED.set(game.name, game);
  return game;
}

/** The same game with more abilities, in its type too. `gameCalled` gives this one from then on. */
export const extendGame = <T extends GameTypes, More extends Partial<GameDefinition<T>>>(game: Game<T>, more: More) =>
  defineGame<T>({ ...game, ...more }) as Game<T> & Omit<More, keyof Required<Pick<Game, "rules" | "look">>>;

export const notInstalled = (name: string): Refusal =>
  new Refusal(`the game ${quoted(name)} is not installed`, undefined, "game").coded("not-installed");

export function gameCalled(name: string): Game {
  const game = DEFINED.get(name);
  if (game) return game;
  throw notInstalled(name);
}

/** The game of a log, or of a play. */
export const gameOf = <T extends GameTypes = GameTypes>({ started }: { started: { puzzle: Puzzle } }): Game<T> =>
  gameCalled(started.puzzle.game) as AnyGame;
