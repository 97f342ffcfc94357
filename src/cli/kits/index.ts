import type { Game } from "../../games/game.js";
import type { AnyTypes } from "../../games/types.js";
import type { Kit } from "./kit.js";
import { minesKit } from "./mines/index.js";
import { shipsKit } from "./ships/index.js";

/** The one place where a game is registered. */
export const KITS: readonly Kit[] = [shipsKit, minesKit] satisfies Kit<AnyTypes>[] as Kit<AnyTypes>[];

export const GAMES = KITS.map((kit) => kit.game);

export const kitOf = (game: Game): Kit => KITS[GAMES.indexOf(game)];
