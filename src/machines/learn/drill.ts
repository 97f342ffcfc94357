import { not } from "xstate";
import type { Result } from "../../events/practice/log.js";
import { abilityOf } from "../../games/contract/game.js";
import { problemOf } from "../work.js";
import { claimedView, drillSetup } from "./drill-setup.js";

const scoring = (result: Result) => ({ type: "score", params: result }) as const;

export const drillMachine = drillSetup.createMachine({
  id: "drill",
  description: "One position, in which any move that is proved is right.",
  context: ({ input }) => ({
    ...input,
    view: abilityOf(input.game, "tutor").viewOf(input.drill.position),
    since: input.now(),
    claims: [],
    link: 0,
  }),
  meta: { screen: "drill", view: claimedView },
  entry: ["openPrompts", "showBrief"],
  output: ({ context }) => ({ wasLeft: context.wasLeft }),
  on: { giveUp: { actions: "noteLeft", target: ".done" } },
  initial: "asking",
  states: {
    asking: {
      description: "The player's turn. The game's own keys, mouse and prompts make the commands.",
      on: {
        command: [
          { guard: "cycles", actions: "cycleClaims", target: ".cycling" },
          { actions: "keepClaims", target: ".claiming" },
        ],
        hint: [
          { guard: "wasHinted", target: "answered.shown" },
          { actions: ["noteHint", "showNudge"], target: ".looking", description: "Where to look." },
        ],
        show: "answered.shown",
        next: { actions: scoring("skipped"), target: "done" },
        remark: { actions: [{ type: "say", params: ({ event }) => event.text }, "showRemark"], target: ".looking" },
        look: { actions: "showBoard" },
      },
      initial: "looking",
      states: {
        looking: { description: "The board is shown, with the hint once that is asked for." },
        cycling: {
          description: "A mark that may be only on the way to the next counts once it has stood a moment.",
          on: { command: { guard: "cycles", actions: "cycleClaims", target: "cycling", reenter: true } },
          after: { pause: "claiming" },
        },
        claiming: {
          description: "A move is read as what it says of the undecided cells.",
          always: [
            {
              guard: "claimsNothing",
              actions: [
                { type: "say", params: "That changes nothing. Choose a cell that is still to be decided." },
                "showRemark",
              ],
              target: "looking",
            },
            { target: "#drill.assessing" },
          ],
        },
      },
    },
    assessing: {
      description: "The tutor looks for a proof of the move, or of its opposite.",
      tags: "busy",
      invoke: {
        id: "assess",
        src: "assess",
        input: ({ context: { game, drill, claims } }) => ({ game: game.name, drill, claims }),
        onDone: [
          {
            guard: { type: "isProved", params: ({ event }) => event.output },
            actions: [{ type: "keepArgument", params: ({ event }) => event.output }, "stepToEnd"],
            target: "answered.right",
          },
          { actions: { type: "keepArgument", params: ({ event }) => event.output }, target: "answered.wrong" },
        ],
        onError: { actions: [{ type: "say", params: problemOf }, "showRemark"], target: "asking" },
      },
    },
    answered: {
      description: "Says why, a link at a time.",
      on: {
        nextLink: { guard: "hasNextLink", actions: "stepOn" },
        previousLink: { guard: "hasPreviousLink", actions: "stepBack" },
        proceed: [{ guard: "hasNextLink", actions: "stepOn" }, { target: "done" }],
        show: ".shown",
        next: "done",
      },
      initial: "shown",
      states: {
        right: {
          description: "The move is proved.",
          entry: [scoring("right"), { type: "showAnswer", params: "right" }],
          always: { guard: "movesOn", target: "#drill.done" },
        },
        wrong: {
          description: "The move is refuted, or would be a guess. The player may try again.",
          meta: { view: ({ view }) => view },
          entry: [scoring("wrong"), { type: "showAnswer", params: "wrong" }],
          exit: "dropClaims",
          always: { guard: "movesOn", actions: "showBoard", target: "#drill.asking" },
          on: { look: "#drill.asking", proceed: { guard: not("hasNextLink"), target: "#drill.asking" } },
        },
        shown: {
          description: "The step that the drill was set for.",
          entry: [
            "dropClaims",
            { type: "keepArgument", params: ({ context }) => context.drill.advice },
            scoring("shown"),
            { type: "showAnswer", params: "shown" },
          ],
          always: { guard: "movesOn", target: "#drill.done" },
        },
      },
    },
    done: { type: "final", description: "Answered, skipped or left." },
  },
});
