import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { timelineOf } from "../../events/play/timeline.js";
import { gameOf } from "../../games/contract/define.js";
import type { Exit } from "../lobby/setup.js";
import { exitOf, isFinished, replay, stepWithin } from "./setup.js";

export type { ReplayInput } from "./setup.js";

export const replayMachine = replay.createMachine({
  id: "replay",
  description: "Plays a saved log back through a session, whose board is the one that is drawn.",
  context: ({ input: { log, id = "", step = 0, paused = false, reviews = false } }) => ({
    log,
    id,
    step: stepWithin(log, step),
    speed: 1,
    cue: step === "end" ? "end" : paused ? "paused" : "running",
    reviews,
    link: 0,
    lastLink: 0,
  }),
  meta: { screen: "replay" },
  tags: "spectating",
  invoke: {
    id: "review",
    src: "review",
    input: ({ context: { log, reviews } }) => ({
      log,
      isFinished: reviews && gameOf(log).coach?.judge !== undefined && isFinished(log),
    }),
  },
  initial: "cueing",
  output: ({ event }) => event.output as Exit,
  states: {
    cueing: {
      description: "Opens where it was asked to.",
      always: [
        { guard: "opensRunning", target: "showing.running" },
        { guard: "opensAtEnd", target: "showing.paused.summary" },
        { target: "showing.paused" },
      ],
    },
    showing: {
      description: "The session is fed the log's events. It cannot go back, so each jump starts a new one.",
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => ({ play: timelineOf(context.log).at(context.step) }),
      },
      on: {
        seek: { actions: "jump", target: ".paused", reenter: true },
        toEnd: { actions: "jump", target: ".paused.summary", reenter: true },
        faster: { actions: "speedUp" },
        slower: { actions: "slowDown" },
        stopReview: { actions: "stopReview" },
        takeOver: { guard: "canGoOn", target: "closed", description: "Play on from this step, in a new log." },
        retry: { guard: "canRetry", target: "closed", description: "Try a move again." },
        practise: { target: "closed", description: "Drill the technique that is advised." },
        close: "closed",
      },
      initial: "running",
      states: {
        running: {
          description: "Waits as long as the player did.",
          always: { guard: "isAtLastStep", target: "paused.summary" },
          after: { recordedPause: "stepping" },
          on: { pause: "paused" },
        },
        stepping: {
          description: "Shows the next step.",
          entry: ["advance", "feedSession"],
          always: "running",
        },
        paused: {
          description: "Waits for the viewer.",
          on: {
            play: [
              { guard: "hasNext", target: "running" },
              { actions: "rewind", target: "#replay.rewinding" },
            ],
            next: { guard: "hasNext", actions: ["advance", "feedSession"], target: ".move" },
            seek: { guard: "seeksNext", actions: ["advance", "feedSession"], target: ".move" },
          },
          initial: "move",
          states: {
            move: {
              description: "The board just after a move, and the verdict on it.",
              on: { explain: { actions: "beginReason", target: "reason" } },
            },
            reason: {
              description: "The board just before the move, and the reason a link at a time.",
              on: {
                nextLink: { guard: "hasNextLink", actions: "stepOn" },
                previousLink: { guard: "hasPreviousLink", actions: "stepBack" },
                cancel: "move",
              },
            },
            summary: {
              description: "How the game ended, and the moves that matter. An unfinished game has only its last move.",
              always: { guard: "isUnfinished", target: "move" },
            },
          },
        },
      },
    },
    rewinding: { description: "Starts again from the first board.", always: "showing" },
    closed: {
      type: "final",
      description: "The viewer is left.",
      output: ({ context, event }) => exitOf(context, event),
    },
  },
});

export type ReplayActor = ActorRefFrom<typeof replayMachine>;
export type ReplaySnapshot = SnapshotFrom<typeof replayMachine>;
