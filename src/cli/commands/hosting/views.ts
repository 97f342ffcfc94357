import type { Log } from "../../../events/play/log.js";
import type { GameRequest } from "../../../machines/opening.js";
import { isInteractive } from "../../terminal/output.js";
import { logFor } from "./opening.js";
import { playTyped } from "./typed.js";
import type { ViewOptions } from "./watch.js";

export const usesFullScreen = ({ lines }: ViewOptions): boolean =>
  !lines && isInteractive() && process.env.TERM !== "dumb";

/** Plays a game in whichever view suits the terminal. */
export async function playInView(what: { log: Log } | { request: GameRequest }, options: ViewOptions): Promise<void> {
  if (usesFullScreen(options)) await (await import("./lobby.js")).runLobby(what, options);
  else await playTyped("log" in what ? what.log : await logFor(what.request), options);
}
