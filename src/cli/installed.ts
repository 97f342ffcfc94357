import type { AnyGame, Game } from "../games/contract/game.js";
export interface Installation {
  /** What the user types to run the command. */
  readonly name: string;
  readonly version: string;
  readonly games: readonly AnyGame[];
  /** The module that a thread loads for its `work`, and a script that it must run first to define the games. */
  readonly thread: { readonly filename: string; readonly script?: string };
  /** Gives the folder that holds the browser version of these games. */
  readonly site: () => Promise<string>;
}

/** Both are filled in before any command is loaded. */
export const installed = {} as Installation;
export const GAMES: Game[] = [];

export function install(installation: Installation): void {
  Object.assign(installed, installation);
  GAMES.splice(0, Infinity, ...installation.games);
}

export const namesOfGames = (): string[] => GAMES.map(({ name }) => name);
