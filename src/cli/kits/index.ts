import type { AnyGame } from "../../games/contract/game.js";
import type { AnyTypes, GameTypes } from "../../games/contract/types.js";
import type { Kit } from "./kit.js";
import { minesKit } from "./mines/index.js";
import { shipsKit } from "./ships/index.js";

/** Checks that a kit's parts are of one game, and then forgets which. */
export const erased = <T extends GameTypes>(kit: Kit<T>): Kit => kit as Kit<AnyTypes>;

/** The one place where a game is registered. */
const KITS: readonly Kit[] = [erased(shipsKit), erased(minesKit)];

export const GAMES = KITS.map((kit) => kit.game);

export const kitOf = (game: AnyGame): Kit => KITS[GAMES.indexOf(game)];
