import {
  type AnyActorLogic,
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  type SnapshotFrom,
  setup,
} from "xstate";
import { carryOut, goingTo, type Intent } from "../events/intents.js";
import { changedAt, type Play, reduce, viewOf } from "../events/play.js";
import { initialsOf } from "../events/roster.js";
import type { GameEvent, UntimedEvent } from "../events/schema.js";
import type { Advice, Aid } from "../games/coach.js";
import type { Command } from "../games/types.js";

export interface SessionInput {
  readonly play: Play;
  /** A clock in milliseconds that never goes back. */
  readonly now: () => number;
  readonly asksInitials?: boolean;
}

export interface SessionContext extends SessionInput {
  /** What the clock would have read at the start, had the game been played in one go. */
  readonly origin: number;
  /** The latest hint, refusal or remark. The next move clears it. */
  readonly advice?: Advice;
}

export interface LineEvent {
  readonly type: "line";
  readonly text: string;
}

export type SessionEvent =
  | LineEvent
  | { readonly type: "command"; readonly command: Command }
  | { readonly type: "ask"; readonly aid: Aid }
  | { readonly type: "remark"; readonly text: string }
  | { readonly type: "replay"; readonly events: readonly GameEvent[] }
  | { readonly type: "undo" | "redo" | "giveUp" }
  | { readonly type: "followHint" | "bookmark" | "return" | "look" | "offerToGiveUp" | "pause" | "carryOn" | "leave" };

/** A player should not wait longer than this for a hint. */
const ADVICE_TIME_LIMIT_MS = 3000;
/** Leaving sooner than this after the last event adds no line to the log. */
const LEAST_TIME_LOGGED_MS = 1000;

const timePlayed = ({ play, now, origin }: SessionContext) => Math.max(play.ms, Math.round(now() - origin));

function intentsOf(play: Play, advice: Advice | undefined, event: SessionEvent): Intent[] {
  if (event.type === "command") return [event];
  if (event.type === "followHint") return (advice?.commands ?? []).map((command) => ({ command }));
  if (event.type === "return") return goingTo(play, play.bookmark ?? 0);
  return [{ fact: { type: event.type === "undo" ? "undone" : event.type === "redo" ? "redone" : "gave-up" } }];
}

const effects = {
  /** Appends to the game's log. It always runs before the board is shown. */
  save: (_: unknown, _params: { events: readonly GameEvent[] }) => {},
  showBoard: (_: unknown, _params: { play: Play }) => {},
  showAdvice: (_: unknown, _params: { play: Play; advice: Advice }) => {},
  announce: (_: unknown, _params: { play: Play }) => {},
  /** Nothing more will be logged. */
  finish: (_: unknown, _params: { play: Play }) => {},
};

const base = setup({
  types: { input: {} as SessionInput, context: {} as SessionContext, events: {} as SessionEvent, output: {} as Play },
  actors: { prompts: fromCallback(() => {}) as AnyActorLogic },
  actions: effects,
  guards: {
    isWon: ({ context }) => context.play.status === "won",
    isLost: ({ context }) => context.play.status === "lost",
    isGivenUp: ({ context }) => context.play.status === "gave-up",
    hasHint: ({ context }) => Boolean(context.advice?.commands),
    hasBookmark: ({ context }) => context.play.bookmark !== undefined,
    hasUnloggedTime: ({ context }) => timePlayed(context) - context.play.ms >= LEAST_TIME_LOGGED_MS,
    asksInitials: ({ context }) => context.asksInitials === true,
    hasInitials: ({ event }) => event.type === "line" && initialsOf(event.text) !== "",
  },
});

type Context = { context: SessionContext; event: SessionEvent };

/** Logs a fact that leaves the board as it is. */
const log = (factOf: (args: Context) => UntimedEvent) =>
  base.enqueueActions(({ context, event, enqueue }) => {
    const events = [
      { ...factOf({ context, event }), ms: context.play.status === "playing" ? timePlayed(context) : context.play.ms },
    ];
    enqueue.assign({ play: reduce(context.play, events).play });
    enqueue({ type: "save", params: { events } });
  });

const advise = (adviceOf: (args: Context) => Advice) =>
  base.enqueueActions(({ context, event, enqueue }) => {
    const advice = adviceOf({ context, event });
    enqueue.assign({ advice });
    enqueue({ type: "showAdvice", params: { play: context.play, advice } });
  });

const withPlay = ({ context }: { context: SessionContext }) => ({ play: context.play });

/** One game, from its first prompt to its end. It names no game: the rules come with the play. */
export const sessionMachine = base
  .extend({
    actions: {
      startClock: assign({ origin: ({ context }) => context.now() - context.play.ms }),
      record: enqueueActions(({ context, event, enqueue }) => {
        const { play, events, refused } = carryOut(
          context.play,
          intentsOf(context.play, context.advice, event),
          timePlayed(context),
        );
        if (refused) return enqueue.raise({ type: "remark", text: refused });
        enqueue.assign({ play, advice: undefined });
        enqueue({ type: "save", params: { events } });
        enqueue({ type: "showBoard", params: { play } });
      }),
      applyLogged: assign({
        play: ({ context, event }) => {
          assertEvent(event, "replay");
          return reduce(context.play, event.events).play;
        },
      }),
      logHelp: log(({ event }) => {
        assertEvent(event, "ask");
        return { type: "helped", aid: event.aid };
      }),
      logBookmark: log(() => ({ type: "bookmarked" })),
      logTime: log(() => ({ type: "paused" })),
      logInitials: log(({ event }) => {
        assertEvent(event, "line");
        return { type: "signed", initials: initialsOf(event.text) };
      }),
      askCoach: advise(({ context: { play, now }, event }) => {
        assertEvent(event, "ask");
        const end = now() + ADVICE_TIME_LIMIT_MS;
        return play.game.coach.advise(event.aid, {
          view: viewOf(play),
          changedAt: changedAt(play),
          deadline: () => now() > end,
        });
      }),
      tell: advise(({ event }) => {
        assertEvent(event, "remark");
        return { text: event.text };
      }),
      confirmBookmark: advise(() => ({ text: "Bookmarked. Try a line of play, and return here if it fails." })),
      missBookmark: advise(() => ({ text: "There is no bookmark to return to." })),
    },
  })
  .createMachine({
    id: "session",
    description: "One game. Every move is an event that is appended to the log and reduced to the board.",
    context: ({ input }) => ({ ...input, origin: 0 }),
    initial: "playing",
    exit: { type: "finish", params: withPlay },
    output: ({ context }) => context.play,
    states: {
      playing: {
        description: "The game's own prompts turn typed lines into commands; the full screen sends them whole.",
        entry: ["startClock", { type: "showBoard", params: withPlay }],
        invoke: { id: "prompts", src: "prompts", input: ({ context }: Context) => viewOf(context.play) },
        always: [
          { guard: "isWon", target: "won" },
          { guard: "isLost", target: "lost" },
          { guard: "isGivenUp", target: "gaveUp" },
        ],
        on: {
          giveUp: { actions: "record", description: "Ends the game and shows the solution." },
          leave: [{ guard: "hasUnloggedTime", actions: "logTime", target: "left" }, { target: "left" }],
        },
        initial: "active",
        states: {
          active: {
            description: "The clock runs and moves are taken.",
            on: {
              command: { actions: "record", description: "The game decides on a move, or refuses with a reason." },
              undo: { actions: "record" },
              redo: { actions: "record" },
              ask: {
                actions: ["logHelp", "askCoach"],
                description: "A hint, a check or the odds, from the player's view.",
              },
              followHint: { guard: "hasHint", actions: "record" },
              bookmark: { actions: ["logBookmark", "confirmBookmark"] },
              return: [{ guard: "hasBookmark", actions: "record" }, { actions: "missBookmark" }],
              remark: { actions: "tell" },
              look: { actions: { type: "showBoard", params: withPlay } },
              replay: { actions: "applyLogged", description: "Events from a saved log." },
              pause: { actions: "logTime", target: "paused" },
              offerToGiveUp: "confirming",
            },
          },
          paused: {
            description: "The clock is stopped and the board hidden.",
            exit: "startClock",
            on: { carryOn: "active", leave: "#session.left" },
          },
          confirming: { description: "Asks whether to give up.", on: { carryOn: "active" } },
        },
      },
      won: {
        description: "Every rule is met.",
        entry: { type: "announce", params: withPlay },
        always: [{ guard: "asksInitials", target: "askingInitials" }, { target: "complete" }],
      },
      askingInitials: {
        description: "An answer with no letter or digit is asked again.",
        on: { line: { guard: "hasInitials", actions: "logInitials", target: "complete" }, leave: "complete" },
      },
      complete: { type: "final", description: "Won, and signed if it is to be." },
      lost: {
        type: "final",
        description: "A mine, or a full grid that is wrong.",
        entry: { type: "announce", params: withPlay },
      },
      gaveUp: { type: "final", description: "The solution is shown.", entry: { type: "announce", params: withPlay } },
      left: { type: "final", description: "Unfinished, and saved to be resumed." },
    },
  });

export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;

/** The time to show on a clock. */
export const clockOf = (snapshot: SessionSnapshot): number =>
  snapshot.matches("playing") && !snapshot.matches({ playing: "paused" })
    ? timePlayed(snapshot.context)
    : snapshot.context.play.ms;
