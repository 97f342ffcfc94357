import type { ActorRefFrom } from "xstate";
import { gamePage } from "../../app/pages/game.js";
import { said } from "../../app/pages/page.js";
import { resultPage } from "../../app/pages/result.js";
import { lastCellOf } from "../../events/play/history.js";
import type { Play } from "../../events/play/play.js";
import { centreOf } from "../../games/common/grid.js";
import type { resultMachine } from "../../machines/lobby/result.js";
import type { sessionMachine } from "../../machines/session/index.js";
import { now } from "../terminal/clock.js";
import { boardScreen } from "./board-screen.js";
import type { Screen, Surroundings } from "./screen.js";

/** A game keeps its pane when it ends, though its last board is read afresh from the log. */
const paneOfPlay = ({ paneOf }: Surroundings, { play, log }: { play: Play; log?: string }) =>
  paneOf(log ?? play.started, lastCellOf(play) ?? centreOf(play.board));

const withQuit = (screen: Screen, help: string, run: () => void): Screen => ({
  ...screen,
  bindings: [...screen.bindings, { keys: ["q"], word: "quit", help, run }],
});

/** A game in progress. */
export function gameScreen(session: ActorRefFrom<typeof sessionMachine>, surroundings: Surroundings): Screen {
  const snapshot = session.getSnapshot();
  const screen = boardScreen(
    session,
    gamePage(snapshot, now()),
    paneOfPlay(surroundings, snapshot.context),
    surroundings,
  );
  return withQuit(screen, "leave, with the game saved", () => session.send({ type: "leave" }));
}

/** A finished game. */
export function resultScreen(result: ActorRefFrom<typeof resultMachine>, surroundings: Surroundings): Screen {
  const snapshot = result.getSnapshot();
  const { share, ...page } = resultPage(snapshot);
  const message = [...(page.message ?? []), ...(share ? [said(share, "quiet")] : [])];
  const screen = boardScreen(result, { ...page, message }, paneOfPlay(surroundings, snapshot.context), surroundings);
  return withQuit(screen, "leave", () => result.send({ type: "quit" }));
}
