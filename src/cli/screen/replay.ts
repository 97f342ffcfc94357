import type { ActorRefFrom } from "xstate";
import { notesOf } from "../../app/pages/game.js";
import { headingOf } from "../../app/pages/page.js";
import { clockText } from "../../app/pages/time.js";
import { summaryLines } from "../../app/pages/verdicts.js";
import { lastCellOf } from "../../events/play/history.js";
import { viewOf } from "../../events/play/play.js";
import { timelineOf } from "../../events/play/timeline.js";
import { capitalised } from "../../games/common/words.js";
import { argumentLines } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Span } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import type { ReplayActor, ReplayEvent } from "../../machines/replay/replay.js";
import { faultAfter, faultBefore, movesIn, type reviewMachine } from "../../machines/replay/review.js";
import type { sessionMachine } from "../../machines/session/index.js";
import { VERDICT_LOOKS } from "../terminal/verdicts.js";
import { apart } from "./frame.js";
import { LEAP } from "./moving.js";
import { drawScene, titleRow } from "./scene.js";
import type { Binding, Screen, Surroundings } from "./screen.js";
import { firstStepAt, TIMELINE_LEGEND, timelineRow } from "./timeline.js";

const reviewOf = (replay: ReplayActor) => replay.getSnapshot().children.review as ActorRefFrom<typeof reviewMachine>;

/** The verdict on the step in view, and the summary if it is wanted. */
function captionOf(replay: ReplayActor, withSummary: boolean): Span[] {
  const { verdicts, summary, problem } = reviewOf(replay).getSnapshot().context;
  const move = verdicts[replay.getSnapshot().context.step];
  const heading = move && `${capitalised(move.verdict)}${move.hinted ? ", from a hint" : ""}`;
  const [first, ...details] = move ? argumentLines({ ...move, text: `${heading}: ${move.text}` }) : [];
  const summed = withSummary && summary ? summaryLines(summary, String) : [];
  const gap = move && summed.length > 0 ? [""] : [];
  return [
    ...(move ? [span(first, ...(move.verdict === "proved" ? [] : VERDICT_LOOKS[move.verdict].style.slice(0, 1)))] : []),
    ...[...details, ...gap, ...summed].map((line) => span(line)),
    ...(problem ? [span(`The review stopped: ${problem}`, "red")] : []),
  ];
}

function keysOf(replay: ReplayActor, seek: (step: number) => void, read: Surroundings["read"]): Binding[] {
  const [snapshot, review] = [replay.getSnapshot(), reviewOf(replay)];
  const [{ step }, timeline] = [snapshot.context, timelineOf(snapshot.context.log)];
  const { verdicts } = review.getSnapshot().context;
  const isRunning = snapshot.matches({ showing: "running" });
  const sending = (type: Exclude<ReplayEvent["type"], "seek" | "digit">) => () => replay.send({ type });
  const when = (isOffered: boolean, ...bindings: Binding[]) => (isOffered ? bindings : []);
  return [
    ...when(
      snapshot.matches({ showing: "typing" }),
      { keys: ["enter"], word: "jump", help: "jump to the step typed", run: sending("enter") },
      { keys: ["backspace"], help: "take a digit back", run: sending("erase") },
      { keys: ["escape"], help: "forget the step typed", run: sending("cancel") },
    ),
    ...when(review.getSnapshot().matches("judging"), {
      keys: ["escape"],
      help: "stop the review where it has got to",
      run: () => review.send({ type: "cancel" }),
    }),
    {
      keys: ["space", "p"],
      word: isRunning ? "pause" : "play",
      help: "play or pause",
      run: sending(isRunning ? "pause" : "play"),
    },
    {
      keys: ["left", "h", "right", "l"],
      label: "←→",
      word: "step",
      help: "a step back or on; so do h and l",
      run: (key) => seek(step + (["left", "h"].includes(key) ? -1 : 1)),
    },
    {
      keys: ["H", "pageup", "L", "pagedown"],
      label: "H L",
      help: `${LEAP} steps back or on`,
      run: (key) => seek(step + (["H", "pageup"].includes(key) ? -LEAP : LEAP)),
    },
    { keys: ["home", "end"], help: "the start or the end", run: (key) => seek(key === "home" ? 0 : timeline.length) },
    {
      keys: [..."0123456789"],
      label: "0-9 enter",
      help: "jump to a step",
      run: (digit) => replay.send({ type: "digit", digit }),
    },
    ...when(
      movesIn(verdicts).length > 0,
      {
        keys: ["n"],
        word: faultAfter(verdicts, -1) < 0 ? undefined : "next guess",
        help: "the next guess or blunder",
        run: () => seek(faultAfter(verdicts, step)),
      },
      {
        keys: ["N"],
        help: "the guess or blunder before",
        run: () => seek(faultBefore(verdicts, step)),
      },
      {
        keys: ["e"],
        help: "read the verdict and the summary in full",
        run: () => read({ title: "Review", lines: captionOf(replay, true).map(({ text }) => text) }),
      },
    ),
    ...when(snapshot.can({ type: "retry" }), {
      keys: ["r"],
      word: "retry",
      help: "try the move in view again",
      run: sending("retry"),
    }),
    ...when(snapshot.can({ type: "takeOver" }), {
      keys: ["t"],
      word: "take over",
      help: "play on from here, as a new game",
      run: sending("takeOver"),
    }),
    {
      keys: ["+", "=", "up", "-", "down"],
      label: "+-",
      word: "speed",
      help: "faster or slower",
      run: (key) => sending(["-", "down"].includes(key) ? "slower" : "faster")(),
    },
    { keys: ["q", "escape"], word: "close", help: "close the replay", run: sending("close") },
  ];
}

/** The replay viewer. The verdicts of a finished game fill its timeline as they are worked out. */
export function replayScreen(replay: ReplayActor, surroundings: Surroundings): Screen {
  const [snapshot, review] = [replay.getSnapshot(), reviewOf(replay).getSnapshot()];
  const [{ step, speed, typed }, timeline] = [snapshot.context, timelineOf(snapshot.context.log)];
  const { play } = (snapshot.children.session as ActorRefFrom<typeof sessionMachine>).getSnapshot().context;
  const { verdicts } = review.context;
  const pane = surroundings.paneOf(timeline, 0);
  const seek = (step: number) => replay.send({ type: "seek", step });
  const pace = `${snapshot.matches({ showing: "running" }) ? "playing" : "paused"} at ${speed}x`;
  const state = snapshot.matches({ showing: "typing" })
    ? `go to step ${typed}_`
    : `${review.matches("judging") ? "thinking... " : ""}${pace}`;
  return {
    bindings: keysOf(replay, seek, surroundings.read),
    notes: [TIMELINE_LEGEND],
    mouse(mouse) {
      const { x, y, width } = pane.under;
      pane.scroll(play.board, mouse);
      if (mouse.y === y && ["press", "drag"].includes(mouse.action))
        seek(firstStepAt(mouse.x - x, timeline.length, width));
    },
    draw(area) {
      const [moved, move] = [lastCellOf(play), verdicts[step]];
      pane.follow(step, moved);
      const under = (width: number) => [
        timelineRow(movesIn(verdicts), step, timeline.length, width),
        apart(
          [span(`Step ${step} of ${timeline.length}: ${timeline.describe(step)}`, "bold")],
          [span(state, "dim")],
          width,
        ),
      ];
      const { lit, lines } = move?.frames?.[0] ?? {};
      return drawScene(
        pane,
        {
          title: titleRow(headingOf(play)),
          status: [span(clockText(timeline.timeOf(step)), "bold")],
          view: viewOf(play),
          game: gameOf(play),
          hasColour: surroundings.hasColour,
          overlay: { ...notesOf(play), lit, lines, targets: move?.verdict === "needless-guess" ? move.cells : [] },
          showsCursor: moved !== undefined,
          under,
          message: captionOf(replay, step === timeline.length),
        },
        area,
      );
    },
  };
}
