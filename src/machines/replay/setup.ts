import { assertEvent, assign, sendTo, setup } from "xstate";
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
  /** The end of a finished game is its summary, which comes after its last step. */
  readonly step?: number | "end";
  readonly paused?: boolean;
  /** Whether the moves of a finished game are judged while it is watched. */
  readonly reviews?: boolean;
}

export interface ReplayContext {
  readonly log: Log;
  readonly id: string;
  readonly step: number;
  readonly speed: number;
  /** How the viewer was asked to open. */
  readonly cue: "running" | "paused" | "end";
  readonly reviews: boolean;
  /** The link of the move's reason that is on show, and its last one. */
  readonly link: number;
  readonly lastLink: number;
}

export type ReplayEvent =
  | { readonly type: "seek"; readonly step: number }
  | { readonly type: "play" | "pause" | "next" | "toEnd" | "faster" | "slower" }
  | { readonly type: "explain"; readonly lastLink: number }
  | { readonly type: "nextLink" | "previousLink" | "cancel" | "stopReview" }
  /** With no `step`, it is the move in view. */
  | { readonly type: "retry"; readonly step?: number }
  | { readonly type: "practise"; readonly technique: string }
  | { readonly type: "takeOver" | "close" };

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Piped and solver games record no pauses, and a long think would look like a hang. */
const SHORTEST_PAUSE_MS = 80;
const LONGEST_PAUSE_MS = 5000;

const shifted = (speed: number, by: number) => SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed;

export const isFinished = (log: Log): boolean => timelineOf(log).status !== "playing";

export const stepWithin = (log: Log, step: number | "end"): number =>
  clamp(step === "end" ? Infinity : step, 0, timelineOf(log).length);

const stepToRetry = ({ step }: ReplayContext, event: ReplayEvent) => (event.type === "retry" && event.step) || step;

/** Where the event that closes the viewer leads. A retry and a drill come back to the replay. */
export function exitOf(context: ReplayContext, event: ReplayEvent): Exit {
  const [log, step] = [context.id, stepToRetry(context, event)];
  if (event.type === "takeOver") return { request: { type: "branch", log, step } };
  if (event.type === "retry") return { request: { type: "retry", log, step }, back: { type: "watch", log, step } };
  if (event.type !== "practise") return {};
  return { request: { type: "learn", course: event.technique }, back: { type: "watch", log, step: "end" } };
}

/** The replay's actors, guards and actions, by the names that its chart uses. */
export const replay = setup({
  types: {
    input: {} as ReplayInput,
    context: {} as ReplayContext,
    events: {} as ReplayEvent,
    output: {} as Exit,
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
    opensRunning: ({ context }) => context.cue === "running",
    opensAtEnd: ({ context }) => context.cue === "end",
    isUnfinished: ({ context }) => !isFinished(context.log),
    isAtLastStep: ({ context }) => context.step === timelineOf(context.log).length,
    hasNext: ({ context }) => context.step < timelineOf(context.log).length,
    seeksNext: ({ context: { step, log }, event }) =>
      event.type === "seek" && event.step === step + 1 && step < timelineOf(log).length,
    hasNextLink: ({ context }) => context.link < context.lastLink,
    hasPreviousLink: ({ context }) => context.link > 0,
    // Giving up ends a game without a move, so play can go on from that very step.
    canGoOn: ({ context: { log, step } }) =>
      step < timelineOf(log).length || !["won", "lost"].includes(timelineOf(log).status),
    canRetry: ({ context, event }) =>
      isFinished(context.log) &&
      timelineOf(context.log).moveAt(stepToRetry(context, event)) !== undefined &&
      gameOf(context.log).tutor !== undefined,
  },
  actions: {
    advance: assign({ step: ({ context }) => context.step + 1 }),
    feedSession: sendTo("session", ({ context }) => ({
      type: "replay",
      events: timelineOf(context.log).eventsOf(context.step),
    })),
    jump: assign({ step: ({ context, event }) => stepWithin(context.log, event.type === "seek" ? event.step : "end") }),
    rewind: assign({ step: 0 }),
    speedUp: assign({ speed: ({ context }) => shifted(context.speed, 1) }),
    slowDown: assign({ speed: ({ context }) => shifted(context.speed, -1) }),
    stopReview: sendTo("review", { type: "cancel" }),

    beginReason: assign(({ event }) => {
      assertEvent(event, "explain");
      return { link: 0, lastLink: event.lastLink };
    }),
    stepOn: assign({ link: ({ context }) => context.link + 1 }),
    stepBack: assign({ link: ({ context }) => context.link - 1 }),
  },
});
