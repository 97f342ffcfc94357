import { type ActorRefFrom, assertEvent, assign, sendTo, setup } from "xstate";
import type { AnyLog, Log } from "../../events/play/log.js";
import { timelineOf } from "../../events/play/timeline.js";
import { clamp } from "../../games/common/lists.js";
import { gameOf } from "../../games/contract/define.js";
import type { Exit } from "../lobby/setup.js";
import type { ViewMeta } from "../meta.js";
import { sessionMachine } from "../session/index.js";
import { reviewMachine } from "./review.js";

export interface ReplayInput {
  readonly log: AnyLog;
  /** How the host knows that log, for the requests that the viewer may end in. */
  readonly id?: string;
  readonly step?: number;
  readonly paused?: boolean;
  /** Whether the moves of a finished game are judged while it is watched. */
  readonly reviews?: boolean;
}

export type ReplayOutput = Exit;

export interface ReplayContext {
  readonly log: Log;
  readonly id: string;
  readonly step: number;
  readonly speed: number;
  readonly startsPaused: boolean;
  readonly reviews: boolean;
  /** The digits of a step that is being typed. */
  readonly typed: string;
  readonly output: ReplayOutput;
}

export type ReplayEvent =
  | { readonly type: "seek"; readonly step: number }
  | { readonly type: "digit"; readonly digit: string }
  | { readonly type: "play" | "pause" | "next" | "faster" | "slower" | "takeOver" | "retry" | "close" }
  | { readonly type: "erase" | "enter" | "cancel" };

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Piped and solver games record no pauses, and a long think would look like a hang. */
const SHORTEST_PAUSE_MS = 80;
const LONGEST_PAUSE_MS = 5000;
const MOST_DIGITS = 9;

const shifted = (speed: number, by: number) => SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed;

export const replayMachine = setup({
  types: {
    input: {} as ReplayInput,
    context: {} as ReplayContext,
    events: {} as ReplayEvent,
    output: {} as ReplayOutput,
    children: {} as { session: "session"; review: "review" },
    meta: {} as ViewMeta,
  },
  actors: { session: sessionMachine, review: reviewMachine },
  delays: {
    recordedPause: ({ context: { log, step, speed } }) =>
      clamp(timelineOf(log).timeOf(step + 1) - timelineOf(log).timeOf(step), SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS) /
      speed,
  },
  guards: {
    startsPaused: ({ context }) => context.startsPaused,
    // Giving up ends a game without a move, so play can go on from that very step.
    canGoOn: ({ context: { log, step } }) =>
      step < timelineOf(log).length || !["won", "lost"].includes(timelineOf(log).status),
    canRetry: ({ context: { log, step } }) =>
      timelineOf(log).status !== "playing" &&
      timelineOf(log).moveAt(step) !== undefined &&
      gameOf(log).tutor !== undefined,
    isAtEnd: ({ context }) => context.step === timelineOf(context.log).length,
    hasNext: ({ context }) => context.step < timelineOf(context.log).length,
    seeksNext: ({ context: { step, log }, event }) =>
      event.type === "seek" && event.step === step + 1 && step < timelineOf(log).length,
    isNothingTyped: ({ context }) => context.typed === "",
  },
  actions: {
    advance: assign({ step: ({ context }) => context.step + 1 }),
    feedSession: sendTo("session", ({ context }) => ({
      type: "replay",
      events: timelineOf(context.log).eventsOf(context.step),
    })),
    jump: assign(({ context, event }) => ({
      step: clamp(event.type === "seek" ? event.step : Number(context.typed), 0, timelineOf(context.log).length),
      startsPaused: true,
    })),
    rewind: assign({ step: 0, startsPaused: false }),
    speedUp: assign({ speed: ({ context }) => shifted(context.speed, 1) }),
    slowDown: assign({ speed: ({ context }) => shifted(context.speed, -1) }),
    addDigit: assign(({ context, event }) => {
      assertEvent(event, "digit");
      return { typed: (context.typed + event.digit).slice(-MOST_DIGITS) };
    }),
    eraseDigit: assign({ typed: ({ context }) => context.typed.slice(0, -1) }),
    clearDigits: assign({ typed: "" }),
    noteTakeOver: assign({ output: ({ context: { id, step } }) => ({ request: { type: "branch", log: id, step } }) }),
    noteRetry: assign({
      output: ({ context: { id, step } }) => ({
        request: { type: "retry", log: id, step },
        back: { type: "watch", log: id, step },
      }),
    }),
  },
}).createMachine({
  id: "replay",
  description: "Plays a saved log back through a session, whose board is the one that is drawn.",
  context: ({ input: { log, id = "", step = 0, paused = false, reviews = false } }) => ({
    log,
    id,
    step,
    speed: 1,
    startsPaused: paused,
    reviews,
    typed: "",
    output: {},
  }),
  meta: { screen: "replay" },
  tags: "spectating",
  invoke: {
    id: "review",
    src: "review",
    input: ({ context: { log, reviews } }) => ({
      log,
      isFinished: reviews && gameOf(log).coach?.judge !== undefined && timelineOf(log).status !== "playing",
    }),
  },
  initial: "cueing",
  output: ({ context }) => context.output,
  states: {
    cueing: {
      description: "A session cannot go back, so each jump starts a new one.",
      always: [{ guard: "startsPaused", target: "showing.paused" }, { target: "showing.running" }],
    },
    showing: {
      description: "The session is fed the log's events.",
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => ({ play: timelineOf(context.log).at(context.step) }),
      },
      on: {
        seek: { actions: "jump", target: "cueing" },
        digit: { actions: ["clearDigits", "addDigit"], target: ".typing" },
        faster: { actions: "speedUp" },
        slower: { actions: "slowDown" },
        takeOver: {
          guard: "canGoOn",
          actions: "noteTakeOver",
          target: "closed",
          description: "Play on from this step, in a new log.",
        },
        retry: { guard: "canRetry", actions: "noteRetry", target: "closed", description: "Try this move again." },
        close: "closed",
      },
      initial: "running",
      states: {
        running: {
          description: "Waits as long as the player did.",
          always: { guard: "isAtEnd", target: "paused" },
          after: { recordedPause: "stepping" },
          on: { pause: "paused" },
        },
        stepping: {
          description: "Shows the next step.",
          entry: ["advance", "feedSession"],
          always: "running",
        },
        paused: {
          description: "Waits for a key.",
          on: {
            play: [
              { guard: "hasNext", target: "running" },
              { actions: "rewind", target: "#replay.cueing" },
            ],
            next: { guard: "hasNext", actions: ["advance", "feedSession"] },
            seek: { guard: "seeksNext", actions: ["advance", "feedSession"] },
          },
        },
        typing: {
          description: "Takes the number of a step to jump to.",
          always: { guard: "isNothingTyped", target: "paused" },
          on: {
            digit: { actions: "addDigit" },
            erase: { actions: "eraseDigit" },
            enter: { actions: "jump", target: "#replay.cueing" },
            cancel: "paused",
          },
        },
      },
    },
    closed: { type: "final", description: "The viewer is left." },
  },
});

export type ReplayActor = ActorRefFrom<typeof replayMachine>;
