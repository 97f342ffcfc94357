import type { ActorRefFrom } from "xstate";
import { type Play, viewOf } from "../../events/play/play.js";
import type { lobbyMachine } from "../../machines/lobby/index.js";
import type { LobbyEvent } from "../../machines/lobby/setup.js";
import { clockText, secondsText } from "../terminal/time.js";
import { span } from "./frame.js";
import { paneOfPlay } from "./game.js";
import { movingKeys } from "./moving.js";
import { drawScene, titleOf } from "./scene.js";
import type { Screen, Surroundings } from "./screen.js";

/** A finished game, in the pane where it was played. */
export function resultScreen(lobby: ActorRefFrom<typeof lobbyMachine>, surroundings: Surroundings): Screen {
  const snapshot = lobby.getSnapshot();
  const play = snapshot.context.play as Play;
  const { controls, ending } = surroundings.kitOf(play.game);
  const pane = paneOfPlay(surroundings, play);
  const sending = (type: LobbyEvent["type"]) => () => lobby.send({ type });
  const help = play.aidsUsed > 0 || play.peeked ? ", with help" : "";
  const time = play.status === "won" ? ` Solved in ${secondsText(play.ms)}${help}.` : "";
  const { problem } = snapshot.context;
  const message = [
    span(play.status === "gave-up" ? "You gave up." : ending(play) + time, "bold"),
    ...(problem ? [span(`Error: ${problem}`, "red", "bold")] : []),
  ];
  const retry = {
    keys: ["u"],
    word: "go on from the move before",
    help: "go on from the move before, as a new game; the loss stays in the records",
    run: sending("retry"),
  };
  return {
    bindings: [
      ...movingKeys(pane, play.board),
      { keys: ["v"], word: "review", help: "see each move judged", run: sending("review") },
      ...(snapshot.can({ type: "retry" }) ? [retry] : []),
      { keys: ["a"], word: "another", help: "another game of the same kind", run: sending("again") },
      { keys: ["n"], word: "home", help: "pick another game", run: sending("playAnother") },
      {
        keys: ["R"],
        word: "restart",
        help: "this puzzle again from its start, outside the records",
        run: sending("restart"),
      },
      { keys: ["q"], word: "quit", help: "leave", run: sending("quit") },
    ],
    notes: [controls.rules(viewOf(play))],
    mouse: (mouse) => pane.scroll(play.board, mouse),
    draw: (area) =>
      drawScene(
        pane,
        {
          title: titleOf(play),
          status: [span(clockText(play.ms), "bold")],
          view: viewOf(play),
          controls,
          hasColour: surroundings.hasColour,
          showsCursor: pane.beyond(play.board) !== "",
          message: play.status === "won" ? message : [...message, span(controls.postMortem(play.status), "dim")],
        },
        area,
      ),
  };
}
