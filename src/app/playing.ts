import type { openGame } from "../machines/lobby/requests.js";
import type { sessionMachine } from "../machines/session/index.js";
import type { opener } from "./opening.js";
import type { Ports } from "./ports.js";
import type { SavedGames } from "./saving/saved-games.js";
/** The part of the application that plays a game, on which the other parts build. */
export interface Playing extends Ports {
  readonly saved: SavedGames;
  readonly open: ReturnType<typeof opener>;
  readonly session: typeof sessionMachine;
  readonly openGame: typeof openGame;
}
