import { not, type SnapshotFrom } from "xstate";
import type { Result } from "../../events/practice/log.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import { outputOf, problemOf } from "../work.js";
import type { DrillNews, DrillOutput } from "./drill-setup.js";
import { drillSetup, NOTHING_SAID } from "./drill-setup.js";

const scoring = (result: Result) => ["readClock", { type: "score", params: result }] as const;
const showing = (news: DrillNews) => ({ type: "show", params: news }) as const;
const saying = (text: string) => [{ type: "say", params: text }, showing("remark")] as const;

export const drillMachine = drillSetup.createMachine({
  id: "drill",
  description: "One position, to be answered with a move that is proved.",
  context: ({ input }) => ({
    ...input,
    view: abilityOf(gameCalled(input.game), "tutor").viewOf(input.drill.position),
    since: 0,
    now: 0,
    claims: [],
    argument: NOTHING_SAID,
    link: 0,
    wasHinted: false,
  }),
  meta: { screen: "drill" },
  entry: ["readClock", "startClock", showing("task")],
  output: ({ event }) => event.output as DrillOutput,
  on: { giveUp: ".left" },
  initial: "asking",
  states: {
    asking: {
      description: "The player's turn. The game's own gestures make the commands.",
      on: {
        command: [
          { guard: "cycles", actions: "cycleClaims", target: ".cycling" },
          { actions: "keepClaims", target: ".claiming" },
        ],
        press: { actions: "keepClaims", target: ".claiming" },
        hint: [
          { guard: "wasHinted", target: "answered.shown" },
          { actions: ["dropClaims", "noteHint", showing("nudge")], target: ".looking", description: "Where to look." },
        ],
        show: "answered.shown",
        next: { actions: scoring("skipped"), target: "done" },
        remark: {
          actions: [{ type: "say", params: ({ event }) => event.text }, showing("remark")],
          target: ".looking",
        },
        look: { actions: showing("board") },
      },
      initial: "looking",
      states: {
        looking: { description: "The board is shown, with the hint once that is asked for." },
        cycling: {
          description:
            "A mark that may be only on the way to the next counts once it is confirmed, or has stood a moment.",
          always: { guard: "isLedThere", target: "claiming" },
          on: {
            command: { guard: "cycles", actions: "cycleClaims", target: "cycling", reenter: true },
            confirm: "claiming",
          },
          after: { pause: { guard: "pauseConfirms", target: "claiming" } },
        },
        claiming: {
          description: "A move is read as what it says of the undecided cells.",
          always: [
            {
              guard: "claimsNothing",
              actions: saying("That changes nothing. Choose a cell that is still to be decided."),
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
        input: ({ context: { game, drill, claims } }) => ({ game, drill, claims }),
        onDone: [
          {
            guard: { type: "isUnproved", params: outputOf },
            actions: { type: "keepArgument", params: outputOf },
            target: "answered.wrong",
          },
          {
            guard: { type: "isElsewhere", params: outputOf },
            actions: [
              "markClaims",
              ...saying("That is proved, but it is not yet the step that you missed. Keep looking."),
            ],
            target: "asking",
            description: "It counts neither way.",
          },
          {
            actions: [{ type: "keepArgument", params: outputOf }, "stepToEnd"],
            target: "answered.right",
          },
        ],
        onError: { actions: [{ type: "say", params: problemOf }, showing("remark")], target: "asking" },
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
        right: { description: "The move is proved.", entry: [...scoring("right"), showing("right")] },
        wrong: {
          description: "The move is refuted, or would be a guess. The player may try again.",
          entry: [...scoring("wrong"), showing("wrong")],
          exit: "dropClaims",
          on: {
            look: { actions: showing("board"), target: "#drill.asking" },
            proceed: { guard: not("hasNextLink"), target: "#drill.asking" },
          },
        },
        shown: {
          description: "The step that the drill was set for.",
          entry: [
            "dropClaims",
            { type: "keepArgument", params: ({ context }) => context.drill.advice },
            ...scoring("shown"),
            showing("shown"),
          ],
        },
      },
    },
    done: { type: "final", description: "Answered or skipped.", output: { wasLeft: false } },
    left: { type: "final", description: "The player leaves the course.", output: { wasLeft: true } },
  },
});

export type DrillSnapshot = SnapshotFrom<typeof drillMachine>;
