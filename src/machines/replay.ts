import { assertEvent, assign, sendTo, setup } from "xstate";
import type { Timeline } from "../events/timeline.js";
import { sessionMachine } from "./session.js";

export interface ReplayInput {
  readonly timeline: Timeline;
  readonly step?: number;
  readonly paused?: boolean;
}

export interface ReplayContext {
  readonly timeline: Timeline;
  readonly step: number;
  readonly speed: number;
  readonly startsPaused: boolean;
  readonly takesOver: boolean;
}

export type ReplayEvent =
  | { readonly type: "seek"; readonly step: number }
  | { readonly type: "play" | "pause" | "next" | "faster" | "slower" | "takeOver" | "close" };

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Piped and solver games record no pauses, and a long think would look like a hang. */
const SHORTEST_PAUSE_MS = 80;
const LONGEST_PAUSE_MS = 5000;

const shifted = (speed: number, by: number) => SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed;

export const replayMachine = setup({
  types: {
    input: {} as ReplayInput,
    context: {} as ReplayContext,
    events: {} as ReplayEvent,
    output: {} as { takeOverAt?: number },
  },
  actors: { session: sessionMachine },
  delays: {
    recordedPause: ({ context: { timeline, step, speed } }) =>
      Math.min(Math.max(timeline.timeOf(step + 1) - timeline.timeOf(step), SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS) /
      speed,
  },
  guards: {
    startsPaused: ({ context }) => context.startsPaused,
    canGoOn: ({ context: { timeline, step } }) => timeline.canGoOnFrom(step),
    isAtEnd: ({ context }) => context.step === context.timeline.length,
    hasNext: ({ context }) => context.step < context.timeline.length,
  },
  actions: {
    showStep: (_, _params: { step: number }) => {},
    advance: assign({ step: ({ context }) => context.step + 1 }),
    feedSession: sendTo("session", ({ context }) => ({
      type: "replay",
      events: context.timeline.eventsOf(context.step),
    })),
    jump: assign(({ context, event }) => {
      assertEvent(event, "seek");
      return { step: Math.min(Math.max(event.step, 0), context.timeline.length), startsPaused: true };
    }),
    rewind: assign({ step: 0, startsPaused: false }),
    speedUp: assign({ speed: ({ context }) => shifted(context.speed, 1) }),
    slowDown: assign({ speed: ({ context }) => shifted(context.speed, -1) }),
    noteTakeOver: assign({ takesOver: true }),
  },
}).createMachine({
  id: "replay",
  description: "Plays a saved log back through a session.",
  context: ({ input: { timeline, step = 0, paused = false } }) => ({
    timeline,
    step,
    speed: 1,
    startsPaused: paused,
    takesOver: false,
  }),
  initial: "cueing",
  output: ({ context }) => ({ takeOverAt: context.takesOver ? context.step : undefined }),
  states: {
    cueing: {
      description: "A session cannot go back, so each jump starts a new one.",
      entry: { type: "showStep", params: ({ context }) => ({ step: context.step }) },
      always: [{ guard: "startsPaused", target: "showing.paused" }, { target: "showing.running" }],
    },
    showing: {
      description: "A session is fed the log's events, so that an inspector can watch them go through it.",
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => ({ play: context.timeline.at(context.step), now: () => 0 }),
      },
      on: {
        seek: { actions: "jump", target: "cueing" },
        faster: { actions: "speedUp" },
        slower: { actions: "slowDown" },
        takeOver: {
          guard: "canGoOn",
          actions: "noteTakeOver",
          target: "closed",
          description: "Play on from this step, in a new log.",
        },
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
          entry: ["advance", "feedSession", { type: "showStep", params: ({ context }) => ({ step: context.step }) }],
          always: "running",
        },
        paused: {
          description: "Waits for a key.",
          on: {
            play: [
              { guard: "hasNext", target: "running" },
              { actions: "rewind", target: "#replay.cueing" },
            ],
            next: {
              guard: "hasNext",
              actions: [
                "advance",
                "feedSession",
                { type: "showStep", params: ({ context }) => ({ step: context.step }) },
              ],
            },
          },
        },
      },
    },
    closed: { type: "final", description: "The viewer is left." },
  },
});
