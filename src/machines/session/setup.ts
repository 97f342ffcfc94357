import type { AnyEventObject } from "xstate";
import { type AnyActorLogic, assertEvent, assign, fromCallback, sendParent, setup } from "xstate";
import { initialsOf } from "../../events/play/initials.js";
import { carryOut, goingTo, type Intent } from "../../events/play/intents.js";
import { type Play, reduce, viewOf } from "../../events/play/play.js";
import type { GameEvent, UntimedEvent } from "../../events/play/schema.js";
import { cellsOnWay } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Advice } from "../../games/contract/coach.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Command } from "../../games/contract/types.js";
import { advise, decide } from "../jobs.js";
import type { ViewMeta, ViewTag } from "../meta.js";
import { actorOf } from "../work.js";
import { type SessionContext, type SessionEvent, type SessionInput, timePlayed } from "./context.js";

/** Leaving sooner than this after the last event adds no line to the log. */
const LEAST_TIME_LOGGED_MS = 1000;

const choreOf = (play: Play) => gameOf(play).rules.chore(play.board);

const base = setup({
  types: {
    input: {} as SessionInput,
    context: {} as SessionContext,
    events: {} as SessionEvent,
    output: {} as Play,
    meta: {} as ViewMeta,
    tags: {} as ViewTag,
  },
  actors: { prompts: fromCallback(() => {}) as AnyActorLogic, advise: actorOf(advise), decide: actorOf(decide) },
  // The effects, which the host provides.
  actions: {
    /** Appends to the game's log. It always runs before the board is shown. */
    save: (_, _params: { events: readonly GameEvent[] }) => {},
    /** A host or a test with a clock of its own provides this. It must never go back. */
    readClock: assign({ now: () => performance.now() }),
    showBoard: (_, _params: { play: Play }) => {},
    showAdvice: (_, _params: { play: Play; advice: Advice }) => {},
    announce: (_, _params: { play: Play }) => {},
    /** Nothing more will be logged. */
    finish: (_, _params: { play: Play }) => {},
  },
  guards: {
    isWon: ({ context }) => context.play.status === "won",
    isLost: ({ context }) => context.play.status === "lost",
    isGivenUp: ({ context }) => context.play.status === "gave-up",
    isSlow: ({ context: { play }, event }) =>
      event.type === "command" && gameOf(play).rules.isSlow(play.board, event.command),
    isRefused: ({ context }) => context.decision?.refused !== undefined,
    isChoreDue: ({ context: { doesChores, play } }) =>
      doesChores === true && play.status === "playing" && choreOf(play) !== undefined,
    beginsWithNudge: ({ context: { advice } }) => advice?.nudge !== undefined && advice.commands !== undefined,
    offersMove: ({ context }) => context.advice?.commands !== undefined,
    hasNextLink: ({ context: { link, advice } }) => link < lastLinkOf(advice),
    hasPreviousLink: ({ context }) => context.link > 0,
    hasBookmark: ({ context }) => context.play.bookmark !== undefined,

    offersAnother: ({ context }) => context.offersAnother === true,
    asksInitials: ({ context }) => context.asksInitials === true,
    hasInitials: ({ event }) => event.type === "line" && initialsOf(event.text) !== "",
  },
});

interface ActionArgs {
  readonly context: SessionContext;
  readonly event: SessionEvent;
}

/** The clock starts once the game is under way: in Minesweeper, at the first uncover. */
const originOf = ({ now, origin }: SessionContext, play: Play) =>
  origin ?? (gameOf(play).rules.isUnderWay(play.board) ? now - play.ms : undefined);

/** Whatever depends on the time reads the clock first. */
const timed = (update: (args: ActionArgs) => Partial<SessionContext>) =>
  base.enqueueActions(({ enqueue }) => {
    enqueue("readClock");
    enqueue.assign(update);
  });

/** An action that asks the rules about some intents. Nothing is logged or shown until `record` takes the decision. */
const deciding = (intentsOf: (args: ActionArgs) => readonly Intent[]) =>
  timed(({ context, event }) => ({
    decision: carryOut(context.play, intentsOf({ context, event }), timePlayed(context, context.now)),
  }));

/** An action that logs an event that is not a step, such as a pause. */
const logging = (factOf: (args: ActionArgs) => UntimedEvent | undefined) =>
  base.enqueueActions(({ enqueue }) => {
    enqueue("readClock");
    enqueue(
      base.enqueueActions(({ context, event, enqueue }) => {
        const fact = factOf({ context, event });
        const { play, events } = carryOut(context.play, fact ? [{ fact }] : [], timePlayed(context, context.now));
        if (events.length === 0) return;
        enqueue.assign({ play });
        enqueue({ type: "save", params: { events } });
      }),
    );
  });

/** A move counts as hinted if it does what the hint on show says, even when it is made by hand. */
function intentOf({ play, advice }: SessionContext, command: Command): Intent {
  const { claims: reader } = gameOf(play);
  if (!advice?.commands || !reader) return { command };
  const claimsOf = (each: Command) => reader.of(viewOf(play), each).map(({ cell, value }) => `${cell} ${value}`);
  const hinted = new Set(advice.commands.flatMap(claimsOf));
  const claims = claimsOf(command);
  return claims.length > 0 && claims.every((claim) => hinted.has(claim)) ? { command, hinted: true } : { command };
}

/** Undoes every move, and drops the bookmark and the draft marks. The undos come first, so that review sees a trial. */
const restarting = ({ context: { play } }: ActionArgs): Intent[] => [
  ...goingTo(play, 0),
  ...(play.bookmark === undefined ? [] : [{ fact: { type: "unbookmarked" } } as const]),
  ...Object.keys(play.drafts).map((cell): Intent => ({ fact: { type: "drafted", cell: Number(cell), value: null } })),
];

function paint({ context, event }: ActionArgs): Intent[] {
  const { play, drag } = context;
  assertEvent(event, ["press", "dragTo"]);
  if (!drag) return [];
  const passed = event.type === "press" ? [event.cell] : cellsOnWay(play.board, drag.cell, event.cell);
  let { hasPainted } = drag;
  return passed.flatMap((cell): Intent[] => {
    const command = { ...drag.command, cells: [cell] };
    if (play.board.cells[cell] !== drag.over || gameOf(play).rules.decide(play.board, command) instanceof Refusal)
      return [];
    const intent = hasPainted ? ({ command, joined: true } as const) : intentOf(context, command);
    hasPainted = true;
    return [intent];
  });
}

/** Pressing the key again goes through the game's values, and then takes the draft mark off. */
function nextDraft({ context: { play }, event }: ActionArgs): UntimedEvent {
  assertEvent(event, "draft");
  const { values } = gameOf(play).rules;
  return { type: "drafted", cell: event.cell, value: values[values.indexOf(play.drafts[event.cell]) + 1] ?? null };
}

/** The session's guards and actions, by the names that its chart uses. */
export const session = base.extend({
  actions: {
    startClock: timed(({ context }) => ({ origin: originOf(context, context.play) })),
    stopClock: assign({ origin: undefined }),
    askForAnother: sendParent(({ context: { log } }) => ({ type: "again", log })),

    decide: deciding(({ context, event }) => (event.type === "command" ? [intentOf(context, event.command)] : [])),
    takeMove: deciding(({ event }) => {
      const { output: move } = event as AnyEventObject;
      return move ? [{ fact: { type: "moved", move } }] : [];
    }),
    playHint: deciding(({ context }) => (context.advice?.commands ?? []).map((command) => ({ command, hinted: true }))),
    doChore: deciding(({ context }) => [{ command: choreOf(context.play) as Command }]),
    paint: deciding(paint),
    undo: deciding(() => [{ fact: { type: "undone" } }]),
    redo: deciding(() => [{ fact: { type: "redone" } }]),
    undoToBookmark: deciding(({ context: { play } }) => goingTo(play, play.bookmark ?? 0)),
    undoToStart: deciding(restarting),
    concede: deciding(() => [{ fact: { type: "gave-up" } }]),

    record: base.enqueueActions(({ context, enqueue }) => {
      const { play = context.play, events = [] } = context.decision ?? {};
      enqueue.assign({ play, decision: undefined, advice: undefined, origin: originOf(context, play) });
      if (events.length > 0) enqueue({ type: "save", params: { events } });
      enqueue({ type: "showBoard", params: { play } });
    }),
    applyLogged: assign(({ context, event }) => {
      assertEvent(event, "replay");
      return { play: reduce(context.play, event.events).play };
    }),

    logHelp: logging(({ context: { aid = "hint" } }) => ({ type: "helped", aid })),
    logDraft: logging(nextDraft),
    logWastedClick: logging(({ event }) =>
      event.type === "command" && event.click ? { type: "wasted", click: event.click, cell: event.cell } : undefined,
    ),
    logBookmark: logging(() => ({ type: "bookmarked" })),
    dropBookmark: logging(() => ({ type: "unbookmarked" })),
    logTime: logging(() => ({ type: "paused" })),
    logLastTime: logging(({ context }) =>
      timePlayed(context, context.now) - context.play.ms >= LEAST_TIME_LOGGED_MS ? { type: "paused" } : undefined,
    ),
    logInitials: logging(({ event }) => {
      assertEvent(event, "line");
      return { type: "signed", initials: initialsOf(event.text) };
    }),

    keepAdvice: assign((_, advice: Advice) => ({ advice, link: 0 })),
    say: assign((_, text: string) => ({ advice: { text } })),
    sayWhyNot: assign(({ context }) => ({
      advice: { text: context.decision?.refused?.message ?? "" },
      decision: undefined,
    })),
    dropAdvice: assign({ advice: undefined }),
    keepAid: assign({ aid: ({ event }) => (event.type === "ask" ? event.aid : undefined), advice: undefined }),
    stepOn: assign({ link: ({ context }) => context.link + 1 }),
    stepBack: assign({ link: ({ context }) => context.link - 1 }),

    takeBrush: assign(({ event }) => {
      assertEvent(event, "press");
      return { drag: { ...event.brush, cell: event.cell, hasPainted: false } };
    }),
    moveBrush: assign(({ context: { drag, decision }, event }) => {
      assertEvent(event, ["press", "dragTo"]);
      return { drag: drag && { ...drag, cell: event.cell, hasPainted: drag.hasPainted || !!decision?.events.length } };
    }),
  },
});
