import type { GameRequest } from "../../../machines/lobby/requests.js";
import { isInteractive } from "../../terminal/output.js";
import { playTyped } from "./typed.js";
import type { ViewOptions } from "./watch.js";

export const usesFullScreen = ({ lines }: ViewOptions): boolean =>
  !lines && isInteractive() && process.env.TERM !== "dumb";

/** Plays a game in whichever view suits the terminal. */
export async function playInView(request: GameRequest, options: ViewOptions): Promise<void> {
  if (usesFullScreen(options)) await (await import("./screens.js")).runLobby(request, options);
  else await playTyped(request, options);
}
