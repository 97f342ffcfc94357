import { timelineOf } from "../../events/play/timeline.js";
import type { Argument } from "../../games/contract/coach.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import type { ReplaySnapshot } from "../../machines/replay/replay.js";
import type { ReviewSnapshot } from "../../machines/replay/review.js";
import type { ReplayEvent } from "../../machines/replay/setup.js";
import { LINK_ACTIONS } from "./argument.js";
import type { Action } from "./page.js";
import { actionOf } from "./page.js";

const LEAP = 10;

const action = actionOf<ReplayEvent>;

const seek = (step: number): ReplayEvent => ({ type: "seek", step });

const when = (isOffered: unknown, offered: Action) => (isOffered ? offered : undefined);

/** What the page has worked out already: the timeline, and the reason for the move in view. */
interface Known {
  readonly place: number;
  readonly lastPlace: number;
  readonly faults: readonly { readonly step: number }[];
  readonly reason?: Argument;
}

/**
 * All that the viewer offers, by a name with which a shell can give each its place. One that has nothing to do is
 * undefined. Of two with the same key, the first counts.
 */
export function replayControls(replay: ReplaySnapshot, review: ReviewSnapshot, known: Known) {
  const { place, lastPlace, faults, reason } = known;
  const [{ log, step, link, lastLink }, { summary }] = [replay.context, review.context];
  const { length } = timelineOf(log);
  const [isRunning, isOnMove, isExplaining, isSumming] = [
    replay.matches({ showing: "running" }),
    replay.matches({ showing: { paused: "move" } }),
    replay.matches({ showing: { paused: "reason" } }),
    replay.matches({ showing: { paused: "summary" } }),
  ];

  const goTo = (to: number): ReplayEvent => (to > length ? { type: "toEnd" } : seek(to));
  const nextFault = (faults.find((fault) => fault.step > place) ?? faults[0])?.step;
  const faultBefore = faults.findLast((fault) => fault.step < place)?.step;
  const keySteps = summary?.keySteps ?? [];
  const nextKeyStep = keySteps[(keySteps.indexOf(place) + 1) % keySteps.length];
  const practise: ReplayEvent = { type: "practise", technique: summary?.practise ?? "" };
  const retry: ReplayEvent = { type: "retry", step: isSumming ? keySteps[0] : step };

  return {
    previousLink: when(isExplaining && lastLink > 0, { ...LINK_ACTIONS[0], isMain: link > 0 }),
    nextLink: when(isExplaining && lastLink > 0, { ...LINK_ACTIONS[1], isMain: link < lastLink }),
    hide: when(isExplaining, action("hide", ["escape", "i"], "cancel", "hide the reason", true)),
    stopReview: when(
      review.matches("judging"),
      action("stop", ["escape"], "stopReview", "stop the review where it has got to"),
    ),
    keyMove: when(
      nextKeyStep,
      action("key move", ["m"], seek(nextKeyStep), "the moves that matter, in turn", isSumming),
    ),
    why: when(
      isOnMove && reason,
      action("why", ["i"], { type: "explain", lastLink: lastLinkOf(reason) }, "the reason, on the board", true),
    ),
    play: isRunning
      ? action("pause", ["space", "p"], "pause", "pause", true)
      : action("play", ["space", "p"], "play", "play at the recorded pace", !isExplaining),
    back: when(place > 0, action("back", ["left", "h"], seek(place - 1), "a step back", !isExplaining)),
    on: when(place < lastPlace, action("on", ["right", "l"], goTo(place + 1), "a step on", !isExplaining)),
    leapBack: action("leap back", ["H", "pageup"], seek(step - LEAP), `${LEAP} steps back`),
    leapOn: action("leap on", ["L", "pagedown"], goTo(step + LEAP), `${LEAP} steps on`),
    start: action("start", ["home"], seek(0), "the board before any move"),
    end: when(!isSumming, action("summary", ["end"], "toEnd", "the end, and the summary")),
    nextFault: when(nextFault, action("next guess", ["n"], seek(nextFault), "the next guess or blunder", true)),
    previousFault: when(
      faultBefore,
      action("previous guess", ["N"], seek(faultBefore ?? 0), "the guess or blunder before"),
    ),
    retry: when(
      (!isSumming || keySteps.length > 0) && replay.can(retry),
      action("retry", ["r"], retry, "try the move again", true),
    ),
    practise: when(
      isSumming && summary?.practise,
      action("practise", ["P"], practise, "drill the technique that is advised", true),
    ),
    takeOver: when(
      replay.can({ type: "takeOver" }),
      action("take over", ["t"], "takeOver", "play on from here, as a new game", true),
    ),
    faster: action("faster", ["+", "=", "up"], "faster", "play faster", isRunning),
    slower: action("slower", ["-", "down"], "slower", "play slower", isRunning),
    close: action("close", ["q", "escape"], "close", "close the replay", true),
  };
}

export type ReplayControls = ReturnType<typeof replayControls>;
