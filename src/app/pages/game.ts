import { changedAt } from "../../events/play/history.js";
import type { Play } from "../../events/play/play.js";
import { viewOf } from "../../events/play/play.js";
import type { Aid } from "../../games/contract/coach.js";
import { argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { Gesture } from "../../games/contract/look.js";
import type { View } from "../../games/contract/types.js";
import type { SessionEvent } from "../../machines/session/context.js";
import { timePlayed } from "../../machines/session/context.js";
import type { SessionSnapshot } from "../../machines/session/index.js";
import { LINK_ACTIONS, toldFrame, toldLink } from "./argument.js";
import type { Action, BoardPage, Overlay, Telling } from "./page.js";
import { actionOf, headingOf, said } from "./page.js";

const AID_KEYS: Record<Aid, Pick<Action, "keys" | "help">> = {
  hint: { keys: ["i"], help: "a hint: where to look; again, the reason; again, the move" },
  check: { keys: ["c"], help: "check whether the marks so far can be completed" },
  odds: { keys: ["o"], help: "show each cell's odds, until the next move" },
};

const NUDGING = { playing: { active: { hinting: "nudging" } } } as const;
const EXPLAINING = { playing: { active: { hinting: "explaining" } } } as const;

const action = actionOf<SessionEvent>;

const ANOTHER = action("another", ["f2"], "another", "another game of the same kind; this one stays saved");
const TRIAL_ACTIONS = [
  action("return", ["B"], "return", "return to the bookmark", true),
  action("accept", ["A"], "accept", "accept the marks since the bookmark, and drop it", true),
];

/** The player's own notes on a board. */
export const notesOf = (play: Play): Overlay => ({
  drafts: play.drafts,
  tentative: play.bookmark === undefined || play.status !== "playing" ? [] : [...changedAt(play, play.bookmark).keys()],
});

function tellingOf(snapshot: SessionSnapshot): Telling {
  const { advice, link } = snapshot.context;
  if (snapshot.hasTag("hidesBoard")) return { message: [said("Paused. The clock is stopped.", "strong")] };
  if (snapshot.matches({ playing: "confirming" }))
    return { message: [said("Give up, and see the solution? It counts as a loss.", "strong")] };
  if (snapshot.hasTag("busy")) return { message: [said("Thinking...", "strong")] };
  if (advice?.nudge && snapshot.matches(NUDGING)) return toldFrame(advice.nudge);
  if (advice?.odds) return { overlay: { odds: advice.odds } };
  return advice ? toldLink(advice, link) : {};
}

function hintActions(snapshot: SessionSnapshot): Action[] {
  if (snapshot.matches(NUDGING)) return [action("why", ["i"], "explain", "the reason", true)];
  if (!snapshot.matches(EXPLAINING)) return [];
  const links = lastLinkOf(snapshot.context.advice) > 0 ? LINK_ACTIONS : [];
  return [action("play it", ["i"], "followHint", "play the hint's move", true), ...links];
}

function actionsOf(snapshot: SessionSnapshot): Action[] {
  const { play, advice } = snapshot.context;
  const stop = action("stop", ["escape"], "cancel", "stop thinking", true);
  const another = snapshot.context.offersAnother ? [ANOTHER] : [];
  if (snapshot.matches({ playing: "paused" }))
    return [action("go on", ["p", "space", "enter", "escape"], "carryOn", "go on", true), ...another];
  if (snapshot.matches({ playing: "confirming" }))
    return [
      action("give up", ["y", "Y"], "giveUp", "give up", true),
      action("play on", ["n", "N", "escape"], "carryOn", "play on", true),
    ];
  if (snapshot.matches({ playing: "deciding" })) return [stop, ...another];
  const [{ aids, rules }, ofHint] = [gameOf(play), hintActions(snapshot)];
  const isThinking = snapshot.hasTag("busy");
  const draft = `a draft mark, which is never judged: ${rules.values.join(", ")}, none`;
  const [hint = [], others] = [true, false].map((isHint) =>
    aids
      .filter((aid) => (aid === "hint") === isHint)
      .map((aid): Action => ({ name: aid, ...AID_KEYS[aid], event: { type: "ask", aid }, isMain: true })),
  );
  // A hint's stages share the first place and undo keeps the second, so that a finger can press either again.
  return [
    ...(isThinking ? [stop] : ofHint.length > 0 ? ofHint : hint),
    action("undo", ["u"], "undo", "undo", ofHint.length < 2),
    ...(advice && !isThinking ? [action("hide", ["escape"], "cancel", "hide what is said", true)] : []),
    action("redo", ["r", "ctrl-r"], "redo", "redo"),
    action("bookmark", ["b"], "bookmark", "bookmark this position, and try some moves from it"),
    ...(play.bookmark === undefined ? [] : TRIAL_ACTIONS),
    ...others,
    ...(rules.values.length > 0 ? [{ ...action("draft", ["d"], "draft", draft, true), needsCell: true } as const] : []),
    action("restart", ["R"], "restart", "restart: undo every move, and drop the bookmark and drafts"),
    action("pause", ["p"], "pause", "pause: the clock stops and the board is hidden", true),
    action("give up", ["G"], "offerToGiveUp", "end the game and see the answer; it asks first"),
    ...another,
  ];
}

/** A game in progress, when the clock reads `now`. */
export function gamePage(snapshot: SessionSnapshot, now: number): BoardPage {
  const { play, advice } = snapshot.context;
  const telling = tellingOf(snapshot);
  return {
    ...headingOf(play),
    ...telling,
    view: viewOf(play),
    overlay: { ...notesOf(play), ...telling.overlay },
    ms: timePlayed(snapshot.context, now),
    isBoardHidden: snapshot.hasTag("hidesBoard"),
    isPlayable: snapshot.matches({ playing: "active" }),
    actions: actionsOf(snapshot),
    reading: advice && !snapshot.matches(NUDGING) ? argumentLines(advice) : undefined,
  };
}

/** The event of a click or a tap on a cell. If it makes no move, the game may count it as wasted. */
export function clicking({ look }: Game, gesture: Gesture, view: View, cell: number): SessionEvent {
  const command = (gesture.click ?? gesture.command)(view, cell);
  return { type: "command", command, click: look.clickOf(command), cell };
}
