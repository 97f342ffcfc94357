import type { Log } from "../../../events/log.js";
import { isInteractive } from "../../terminal/output.js";
import { playTyped } from "../../typed/session.js";
import type { Watch } from "./watch.js";

export interface ViewOptions extends Watch {
  readonly lines?: boolean;
}

export const usesFullScreen = ({ lines }: ViewOptions): boolean =>
  !lines && isInteractive() && process.env.TERM !== "dumb";

/** Plays a game in whichever view suits the terminal. */
export async function playLog(log: Log, options: ViewOptions): Promise<void> {
  if (usesFullScreen(options)) await (await import("../../screen/index.js")).runFullScreen({ log }, options);
  else await playTyped(log, options);
}
