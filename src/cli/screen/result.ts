import type { ActorRefFrom } from "xstate";
import type { Play } from "../../events/play.js";
import type { LobbyEvent, lobbyMachine } from "../../machines/lobby.js";
import { kitOf } from "../kits/index.js";
import { secondsText } from "../terminal/time.js";
import { movingKeys } from "./moving.js";
import type { Screen } from "./screen.js";
import type { Stage } from "./stage.js";

/** A finished game, on the stage where it was played. */
export function resultScreen(lobby: ActorRefFrom<typeof lobbyMachine>, play: Play, stage: Stage): Screen {
  const sending = (type: LobbyEvent["type"]) => () => lobby.send({ type });
  const ending = play.status === "gave-up" ? "You gave up." : kitOf(play.game).ending(play);
  const time =
    play.status === "won"
      ? ` Solved in ${secondsText(play.ms)}${play.aidsUsed > 0 || play.peeked ? ", with help" : ""}.`
      : "";
  const retry = {
    keys: ["u"],
    word: "go on from the move before",
    help: "go on from the move before, as a new game; the loss stays in the records",
    run: sending("retry"),
  };
  return {
    bindings: () => [
      ...movingKeys(stage.pane, play.board),
      { keys: ["v"], word: "review", help: "see each move judged", run: sending("review") },
      ...(lobby.getSnapshot().can({ type: "retry" }) ? [retry] : []),
      { keys: ["n"], word: "new game", help: "pick another game", run: sending("playAnother") },
      { keys: ["q"], word: "quit", help: "leave", run: sending("quit") },
    ],
    mouse: (mouse) => stage.scroll(play, mouse),
    draw: (area) =>
      stage.draw(
        {
          play,
          ms: play.ms,
          showsCursor: stage.pane.beyond(play.board) !== "",
          message: { text: `${ending}${time}`, style: ["bold"] },
        },
        area,
      ),
  };
}
