import type { ActorRefFrom } from "xstate";
import { changedAt, lastCellOf, type Play, viewOf } from "../../events/play/play.js";
import { centreOf } from "../../games/common/grid.js";
import { type Aid, argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import { type SessionEvent, timePlayed } from "../../machines/session/context.js";
import type { SessionSnapshot, sessionMachine } from "../../machines/session/index.js";
import { clockText } from "../terminal/time.js";
import { type DrawnLink, drawnFrame, drawnLink, linkKeys } from "./argument.js";
import { apart, gap, span } from "./frame.js";
import type { Mouse } from "./input.js";
import { movingKeys, playingKeys } from "./moving.js";
import { drawScene, titleOf } from "./scene.js";
import type { Binding, Screen, Surroundings } from "./screen.js";
import type { Overlay } from "./tiles.js";
import { noticeRows } from "./waiting.js";

type Session = ActorRefFrom<typeof sessionMachine>;

const AID_KEYS: Record<Aid, Omit<Binding, "run">> = {
  hint: { keys: ["i"], word: "hint", help: "a hint: where to look; again, the reason; again, the move" },
  check: { keys: ["c"], word: "check", help: "check whether the marks so far can be completed" },
  odds: { keys: ["o"], word: "odds", help: "show each cell's chance of a mine, until the next move" },
};

const NUDGING = { playing: { active: { hinting: "nudging" } } } as const;
const EXPLAINING = { playing: { active: { hinting: "explaining" } } } as const;

/** The player's own notes on a board. */
export const notesOf = (play: Play): Overlay => ({
  drafts: play.drafts,
  tentative: play.bookmark === undefined || play.status !== "playing" ? [] : changedAt(play, play.bookmark).keys(),
});

export const paneOfPlay = ({ paneOf }: Surroundings, play: Play) =>
  paneOf(play.started, lastCellOf(play) ?? centreOf(play.board));

function wordsOf(snapshot: SessionSnapshot): Partial<DrawnLink> {
  const { advice, link } = snapshot.context;
  if (snapshot.matches({ playing: "confirming" }))
    return { message: [span("Give up, and see the solution? It counts as a loss. (y/n)", "bold")] };
  if (snapshot.hasTag("busy")) return { message: [span("Thinking... Esc stops it.", "bold")] };
  if (advice?.nudge && snapshot.matches(NUDGING)) return drawnFrame(advice.nudge);
  if (advice?.odds) return { overlay: { odds: advice.odds } };
  return advice ? drawnLink(advice, link) : {};
}

function turnKeys(session: Session, surroundings: Surroundings): Binding[] {
  const snapshot = session.getSnapshot();
  const { play, advice } = snapshot.context;
  const pane = paneOfPlay(surroundings, play);
  const send = (event: SessionEvent) => () => session.send(event);
  const isThinking = snapshot.hasTag("busy");
  const isTrying = play.bookmark !== undefined || undefined;
  const hintKeys: Binding[] = snapshot.matches(NUDGING)
    ? [{ keys: ["i"], word: "why", help: "the reason", run: send({ type: "explain" }) }]
    : snapshot.matches(EXPLAINING)
      ? [
          ...(lastLinkOf(advice) > 0 ? [linkKeys((type) => session.send({ type }))] : []),
          { keys: ["i"], word: "play it", help: "play the hint's move", run: send({ type: "followHint" }) },
        ]
      : [];
  const aids = isThinking ? [] : play.game.coach.aids.filter((aid) => aid !== "hint" || hintKeys.length === 0);
  return [
    ...hintKeys,
    {
      keys: ["escape"],
      label: "esc",
      word: isThinking ? "stop" : advice && "hide",
      help: "stop or hide a hint",
      run: send({ type: "cancel" }),
    },
    { keys: ["b"], help: "bookmark this position; later marks look tentative", run: send({ type: "bookmark" }) },
    { keys: ["B"], word: isTrying && "return", help: "return to the bookmark", run: send({ type: "return" }) },
    {
      keys: ["A"],
      word: isTrying && "accept",
      help: "accept the marks since the bookmark, and drop it",
      run: send({ type: "accept" }),
    },
    ...playingKeys(pane, surroundings.kitOf(play.game).controls, viewOf(play), (command) =>
      session.send({ type: "command", command }),
    ),
    { keys: ["u"], word: "undo", help: "undo", run: send({ type: "undo" }) },
    { keys: ["r", "ctrl-r"], help: "redo", run: send({ type: "redo" }) },
    ...aids.map((aid) => ({ ...AID_KEYS[aid], run: send({ type: "ask", aid }) })),
    {
      keys: ["e"],
      help: "read the whole of a long hint",
      run: () => advice && surroundings.read({ title: "The reasoning", lines: argumentLines(advice) }),
    },
    {
      keys: ["d"],
      word: "draft",
      help: `a draft mark, which is never judged: ${play.game.rules.values.join(", ")}, none`,
      run: () => session.send({ type: "draft", cell: pane.cursor }),
    },
    { keys: ["R"], help: "restart: undo every move, and drop the bookmark and drafts", run: send({ type: "restart" }) },
    {
      keys: ["p"],
      word: "pause",
      help: "pause: the clock stops and the board is hidden",
      run: send({ type: "pause" }),
    },
    { keys: ["G"], help: "give up (it asks first)", run: send({ type: "offerToGiveUp" }) },
  ];
}

function keysOf(session: Session, surroundings: Surroundings): Binding[] {
  const snapshot = session.getSnapshot();
  const send = (event: SessionEvent) => () => session.send(event);
  if (snapshot.matches({ playing: "paused" }))
    return [{ keys: ["p", "space", "enter", "escape"], word: "go on", help: "go on", run: send({ type: "carryOn" }) }];
  if (snapshot.matches({ playing: "confirming" })) {
    return [
      { keys: ["y", "Y"], word: "give up", help: "give up", run: send({ type: "giveUp" }) },
      { keys: ["n", "N", "escape"], word: "play on", help: "play on", run: send({ type: "carryOn" }) },
    ];
  }
  if (!snapshot.matches({ playing: "laying" })) return turnKeys(session, surroundings);
  const { play } = snapshot.context;
  return [
    { keys: ["escape"], label: "esc", word: "stop", help: "stop laying the mines", run: send({ type: "cancel" }) },
    ...movingKeys(paneOfPlay(surroundings, play), play.board),
  ];
}

/** A game in progress. */
export function gameScreen(session: Session, surroundings: Surroundings): Screen {
  const snapshot = session.getSnapshot();
  const { play, advice, link } = snapshot.context;
  const { controls } = surroundings.kitOf(play.game);
  const pane = paneOfPlay(surroundings, play);
  const words = wordsOf(snapshot);
  // The cursor goes to a hint's move, and before that only to bring a link into sight.
  const staysPut = words.focus === undefined || (!words.overlay?.targets && pane.isInSight(play.board, words.focus));
  const shown = snapshot.matches(NUDGING) ? advice?.nudge : (advice?.frames?.[link] ?? advice);
  pane.follow(shown, staysPut ? undefined : words.focus);

  function mouse(mouse: Mouse): void {
    const [target, cell] = [pane.targetAt(mouse), pane.cellAt(play.board, mouse)];
    pane.scroll(play.board, mouse);
    if (mouse.action === "release") session.send({ type: "release" });
    if (cell !== undefined && (mouse.action === "press" || mouse.action === "drag")) pane.jumpTo(cell, true);
    if (cell !== undefined && mouse.action === "drag") session.send({ type: "dragTo", cell });
    const gesture = target && mouse.action === "press" && controls.press(viewOf(play), target, mouse.button);
    if (gesture)
      session.send(
        "brush" in gesture ? { type: "press", cell: pane.cursor, ...gesture } : { type: "command", ...gesture },
      );
  }

  return {
    bindings: [
      ...keysOf(session, surroundings),
      { keys: ["q"], word: "quit", help: "leave, with the game saved", run: () => session.send({ type: "leave" }) },
    ],
    notes: [controls.rules(viewOf(play)), "", controls.mouseHelp],
    mouse: snapshot.matches({ playing: "active" }) ? mouse : undefined,
    draw(area) {
      const [title, status] = [titleOf(play), [span(clockText(timePlayed(snapshot.context)), "bold")]];
      if (snapshot.hasTag("hidesBoard"))
        return noticeRows([span("Paused.", "bold"), span(" The clock is stopped.")], area).with(0, [
          gap(1),
          ...apart(title, status, area.width - 2),
        ]);
      const overlay = { ...notesOf(play), ...words.overlay };
      const { hasColour } = surroundings;
      return drawScene(
        pane,
        {
          title,
          status,
          view: viewOf(play),
          controls,
          hasColour,
          overlay,
          message: words.message,
          earlier: words.earlier,
          showsCursor: true,
        },
        area,
      );
    },
  };
}
