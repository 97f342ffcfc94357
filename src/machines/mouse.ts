import { initialTransition, type SnapshotFrom, setup, transition } from "xstate";
import type { MouseAction } from "../games/mines/formats/replays/recording.js";

export interface ButtonEvent {
  readonly type: MouseAction;
  /** Whether the pointer is on a cell that is not open. */
  readonly isOnCovered?: boolean;
}

/** What the presses and releases amount to. A miss is a right click where there is nothing to mark. */
export type MouseOutcome = "uncover" | "mark" | "chord" | "miss";

const nothing = () => {};

export const mouseMachine = setup({
  types: { events: {} as ButtonEvent },
  guards: { isOnCovered: ({ event }) => event.isOnCovered === true },
  actions: { uncover: nothing, mark: nothing, chord: nothing, miss: nothing } satisfies Record<MouseOutcome, unknown>,
}).createMachine({
  id: "mouse",
  description: "Turns the presses and releases of a replay into uncovers, marks and chords.",
  initial: "released",
  on: { "middle-up": { actions: "chord" }, preflag: { actions: "mark" }, "both-down": ".bothDown" },
  states: {
    released: {
      description: "The right button acts as it goes down, and the left as it comes up.",
      on: {
        "left-down": "leftDown",
        "shift-down": "leftDownWithShift",
        "right-down": [{ guard: "isOnCovered", actions: "mark", target: "rightDown" }, { target: "rightDownInVain" }],
      },
    },
    leftDown: {
      description: "It uncovers where it is let go.",
      on: { "left-up": { actions: "uncover", target: "released" }, "right-down": "bothDown" },
    },
    leftDownWithShift: {
      description: "It chords where it is let go.",
      on: { "left-up": { actions: "chord", target: "released" }, "right-down": "bothDown" },
    },
    rightDown: {
      description: "It has done its work, and may stay down for a chord.",
      on: { "right-up": "released", "left-down": "bothDown", "shift-down": "bothDown" },
    },
    rightDownInVain: {
      description: "It marked nothing. That is a wasted click, unless it turns out to begin a chord.",
      on: { "right-up": { actions: "miss", target: "released" }, "left-down": "bothDown", "shift-down": "bothDown" },
    },
    bothDown: {
      description: "The first to come up chords.",
      on: {
        "left-up": { actions: "chord", target: "rightDown" },
        "right-up": { actions: "chord", target: "leftDownAfterChord" },
      },
    },
    leftDownAfterChord: {
      description: "Letting it go now uncovers nothing.",
      on: { "left-up": "released", "right-down": "bothDown" },
    },
  },
});

type Snapshot = SnapshotFrom<typeof mouseMachine>;

/** The chart has no context, so each of its few steps is worked out once. That takes seconds off a large import. */
const steps = new Map<string, { next: Snapshot; gesture?: MouseOutcome }>();

/** A mouse with no button down. It is given each event in turn, and answers with the gesture that this completes. */
export function newMouse(): (event: ButtonEvent) => MouseOutcome | undefined {
  let [snapshot] = initialTransition(mouseMachine);
  return (event) => {
    const key = `${snapshot.value} ${event.type} ${event.isOnCovered}`;
    let step = steps.get(key);
    if (!step) {
      const [next, actions] = transition(mouseMachine, snapshot, event);
      step = { next, gesture: actions[0]?.type as MouseOutcome | undefined };
      steps.set(key, step);
    }
    snapshot = step.next;
    return step.gesture;
  };
}
