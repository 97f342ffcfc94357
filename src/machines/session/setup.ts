import { type AnyActorLogic, assertEvent, assign, fromCallback, setup } from "xstate";
import { carryOut, goingTo, type Intent } from "../../events/play/intents.js";
import { type Play, reduce, viewOf } from "../../events/play/play.js";
import type { GameEvent, UntimedEvent } from "../../events/play/schema.js";
import { initialsOf } from "../../events/projections/roster.js";
import { cellsOnWay } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Advice } from "../../games/contract/coach.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import type { Command, Move } from "../../games/contract/types.js";
import { advise, decide } from "../jobs.js";
import type { ViewMeta, ViewTag } from "../meta.js";
import { actorOf } from "../work.js";
import { type SessionContext, type SessionEvent, type SessionInput, timePlayed } from "./context.js";

/** Leaving sooner than this after the last event adds no line to the log. */
const LEAST_TIME_LOGGED_MS = 1000;

const choreOf = ({ game, board }: Play) => game.rules.chore?.(board);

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
      event.type === "command" && play.game.rules.isSlow?.(play.board, event.command) === true,
    isRefused: ({ context }) => context.decision?.refused !== undefined,
    isChoreDue: ({ context: { doesChores, play } }) =>
      doesChores === true && play.status === "playing" && choreOf(play) !== undefined,
    beginsWithNudge: ({ context: { advice } }) => advice?.nudge !== undefined && advice.commands !== undefined,
    offersMove: ({ context }) => context.advice?.commands !== undefined,
    hasNextLink: ({ context: { link, advice } }) => link < lastLinkOf(advice),
    hasPreviousLink: ({ context }) => context.link > 0,
    hasBookmark: ({ context }) => context.play.bookmark !== undefined,
    hasUnloggedTime: ({ context }) => timePlayed(context) - context.play.ms >= LEAST_TIME_LOGGED_MS,
    asksInitials: ({ context }) => context.asksInitials === true,
    hasInitials: ({ event }) => event.type === "line" && initialsOf(event.text) !== "",
  },
});

interface Occasion {
  readonly context: SessionContext;
  readonly event: SessionEvent;
}

/** The clock starts with the first thing that there is to think about. */
const originOf = ({ now, origin }: SessionContext, { game, board, ms }: Play) =>
  origin ?? (game.rules.isUnderWay(board) ? now() - ms : undefined);

/** A line of play from the bookmark is only being tried, so it cannot lose by marks that hide nothing. */
const losesTrial = ({ status, bookmark, game, done }: Play) =>
  status === "lost" && bookmark !== undefined && done !== undefined && !game.coach.reveals(done.move);

const TRIAL_FAILS =
  "That would fill the grid and break a rule, so this line of play fails, or a mark before it is wrong. Return to the bookmark, or accept the marks since.";

/** Puts intents to the rules. Nothing is logged or shown until the decision is recorded. */
const deciding = <Params extends object | undefined = undefined>(
  intentsOf: (occasion: Occasion, params: Params) => readonly Intent[],
) =>
  assign<SessionContext, SessionEvent, Params, SessionEvent, never>(({ context, event }, params) => {
    const decision = carryOut(context.play, intentsOf({ context, event }, params), timePlayed(context));
    return {
      decision: losesTrial(decision.play)
        ? { play: context.play, events: [], refused: new Refusal(TRIAL_FAILS) }
        : decision,
    };
  });

/** Logs a fact that is no step. */
const logging = (factOf: (occasion: Occasion) => UntimedEvent | undefined) =>
  base.enqueueActions(({ context, event, enqueue }) => {
    const fact = factOf({ context, event });
    const { play, events } = carryOut(context.play, fact ? [{ fact }] : [], timePlayed(context));
    if (events.length === 0) return;
    enqueue.assign({ play });
    enqueue({ type: "save", params: { events } });
  });

/** A move that does by hand what the hint on show says is the hint's, too. */
function intentOf({ play, advice }: SessionContext, command: Command): Intent {
  if (!advice?.commands) return { command };
  const claimsOf = (each: Command) =>
    play.game.claims.of(viewOf(play), each).map(({ cell, value }) => `${cell} ${value}`);
  const hinted = new Set(advice.commands.flatMap(claimsOf));
  const claims = claimsOf(command);
  return claims.length > 0 && claims.every((claim) => hinted.has(claim)) ? { command, hinted: true } : { command };
}

/** Back to the first board, without the player's notes. The bookmark goes last, so that a trial from it stays one. */
const restarting = ({ context: { play } }: Occasion): Intent[] => [
  ...goingTo(play, 0),
  ...(play.bookmark === undefined ? [] : [{ fact: { type: "unbookmarked" } } as const]),
  ...Object.keys(play.drafts).map((cell): Intent => ({ fact: { type: "drafted", cell: Number(cell), value: null } })),
];

function paint({ context, event }: Occasion): Intent[] {
  const { play, drag } = context;
  assertEvent(event, ["press", "dragTo"]);
  if (!drag) return [];
  const passed = event.type === "press" ? [event.cell] : cellsOnWay(play.board, drag.cell, event.cell);
  let { hasPainted } = drag;
  return passed.flatMap((cell): Intent[] => {
    const command = { ...drag.command, cells: [cell] };
    if (play.board.cells[cell] !== drag.over || play.game.rules.decide(play.board, command) instanceof Refusal)
      return [];
    const intent = hasPainted ? ({ command, joined: true } as const) : intentOf(context, command);
    hasPainted = true;
    return [intent];
  });
}

/** Pressing the key again goes through the game's values, and then takes the draft mark off. */
function nextDraft({ context: { play }, event }: Occasion): UntimedEvent {
  assertEvent(event, "draft");
  const { values } = play.game.rules;
  return { type: "drafted", cell: event.cell, value: values[values.indexOf(play.drafts[event.cell]) + 1] ?? null };
}

/** The session's guards and actions, by the names that its chart uses. */
export const session = base.extend({
  actions: {
    startClock: assign({ origin: ({ context }) => originOf(context, context.play) }),
    stopClock: assign({ origin: undefined }),

    decide: deciding(({ context, event }) => (event.type === "command" ? [intentOf(context, event.command)] : [])),
    takeMove: deciding((_, { move }: { move?: Move }) => (move ? [{ fact: { type: "moved", move } }] : [])),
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
      event.type === "command" && event.click ? { type: "wasted", click: event.click } : undefined,
    ),
    logBookmark: logging(() => ({ type: "bookmarked" })),
    dropBookmark: logging(() => ({ type: "unbookmarked" })),
    logTime: logging(() => ({ type: "paused" })),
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
