import { assertEvent, assign, enqueueActions, setup } from "xstate";
import type { Drilled, Result } from "../../events/practice/log.js";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import type { Rating } from "../../events/projections/rating.js";
import { ratingOfDrill } from "../../events/projections/rating.js";
import { neighbours } from "../../games/common/grid.js";
import type { Argument } from "../../games/contract/coach.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Brush } from "../../games/contract/look.js";
import { LEVELS } from "../../games/contract/technique.js";
import type { Assessment, Finding } from "../../games/contract/tutor.js";
import type { Command, View } from "../../games/contract/types.js";
import type { ViewMeta } from "../meta.js";
import { actorOf } from "../work.js";
import type { Course } from "./course.js";
import { techniqueOf } from "./course.js";
import type { Dealt } from "./jobs.js";
import { assess, isIntended } from "./jobs.js";

/** A key that steps through a cell's values has this long to be pressed again. */
const CYCLE_MS = 700;

/** The outcome of the first try at a drill. */
export type Score = Omit<Drilled, "type" | "position" | "log">;

/** The course that a drill is part of, and how that stood when the drill began. */
export interface Round {
  readonly course: Course;
  /** How many drills came before, and how many there are if they do not go on for ever. */
  readonly index: number;
  readonly length?: number;
  readonly scores: readonly Score[];
  /** The player's, in the trainer. */
  readonly rating?: Rating;
  readonly mistake?: DatedMistake;
}

export interface DrillInput extends Dealt {
  readonly round: Round;
}

export interface DrillContext extends DrillInput {
  readonly view: View;
  /** The clock's readings, in milliseconds: when the drill began, and the latest. */
  readonly since: number;
  readonly now: number;
  /** What the player's latest move claims about the cells. */
  readonly claims: readonly Finding[];
  /** The reason or the remark on show, and the link of it. */
  readonly argument: Argument;
  readonly link: number;
  readonly wasHinted: boolean;
  readonly score?: Score;
}

export type DrillEvent =
  | { readonly type: "command"; readonly command: Command }
  | { readonly type: "press"; readonly cell: number; readonly brush: Brush }
  | { readonly type: "remark"; readonly text: string }
  | {
      readonly type: "confirm" | "hint" | "show" | "next" | "look" | "giveUp" | "proceed" | "nextLink" | "previousLink";
    };

export interface DrillOutput {
  readonly wasLeft: boolean;
}

/** How a drill is marked once it is answered. */
export const MARKINGS = ["right", "wrong", "shown"] as const;
export type Marking = (typeof MARKINGS)[number];

/** What has just come on show. */
export type DrillNews = "task" | "board" | "nudge" | "remark" | Marking;

export const NOTHING_SAID: Argument = { text: "" };

/** A position from the player's own game asks about the place where they went wrong. */
export const isOwnPosition = ({ type }: Course): boolean => type === "mistakes" || type === "retry";

/** Whether the player's move is part of the step that the drill was set for. */
export const takesTheStep = ({ claims, drill }: DrillContext): boolean =>
  claims.some((claim) => isIntended(drill, claim));

/** Whether a proved move is the drill's own, or is beside that and takes reasoning of the same level. */
function isAtThePlace(context: DrillContext, { technique }: Assessment): boolean {
  const { game, view, drill, claims } = context;
  const beside = drill.cells.flatMap(({ cell }) => neighbours(view, cell));
  const levelOf = (technique = drill.technique) => LEVELS.indexOf(techniqueOf({ game, technique }).level);
  return takesTheStep(context) || (claims.some(({ cell }) => beside.includes(cell)) && levelOf(technique) >= levelOf());
}

/** The board with the player's latest move on it. */
export function claimedView({ game, view, claims }: DrillContext): View {
  const cells = [...view.cells];
  for (const { cell, value } of claims) cells[cell] = gameCalled(game).look.valueGlyphs[value];
  return { ...view, cells };
}

const readerOf = ({ game }: DrillContext) => abilityOf(gameCalled(game), "claims");

function commandOf(event: DrillEvent): Command {
  assertEvent(event, ["command", "press"]);
  return event.type === "press" ? event.brush.command : event.command;
}

function scoreOf({ game, drill, round, wasHinted, now, since }: DrillContext, result: Result): Score {
  return {
    technique: drill.technique,
    result: result === "right" && wasHinted ? "hinted" : result,
    // A snapshot may be restored where the clock began again.
    ms: Math.max(Math.round(now - since), 0),
    ...(round.rating && { rating: ratingOfDrill(gameCalled(game), drill) }),
  };
}

export const drillSetup = setup({
  types: {
    input: {} as DrillInput,
    context: {} as DrillContext,
    events: {} as DrillEvent,
    output: {} as DrillOutput,
    meta: {} as ViewMeta<DrillContext>,
  },
  actors: { assess: actorOf(assess) },
  delays: { pause: CYCLE_MS },
  guards: {
    cycles: ({ context, event }) => readerOf(context).cycles(commandOf(event)),
    /**
     * Whether a mark counts as the answer after a pause. A touch screen says no, so that a slow finger costs nothing.
     */
    pauseConfirms: (_) => true,
    /** A first lesson keeps no score, so it takes the mark that it asked for at once. */
    isLedThere: ({ context }) => context.drill.rule !== undefined && takesTheStep(context),
    claimsNothing: ({ context }) => context.claims.length === 0,
    wasHinted: ({ context }) => context.wasHinted,
    isUnproved: (_, { isProved }: Assessment) => !isProved,
    isElsewhere: ({ context }, proof: Assessment) =>
      isOwnPosition(context.round.course) && !isAtThePlace(context, proof),
    hasNextLink: ({ context }) => context.link < lastLinkOf(context.argument),
    hasPreviousLink: ({ context }) => context.link > 0,
  },
  actions: {
    /** A host or a test with a clock of its own provides this. */
    readClock: assign({ now: () => performance.now() }),
    /** For a host that prints each thing once. One that draws from snapshots needs nothing here. */
    show: (_, _news: DrillNews) => {},
    startClock: assign({ since: ({ context }) => context.now }),
    keepClaims: assign(({ context, event }) => ({ claims: readerOf(context).of(context.view, commandOf(event)) })),
    cycleClaims: assign(({ context, event }) => ({
      claims: readerOf(context).of(claimedView(context), commandOf(event)),
    })),
    markClaims: assign({ view: ({ context }) => claimedView(context) }),
    dropClaims: assign({ claims: [], argument: NOTHING_SAID }),
    say: assign((_, text: string) => ({ argument: { text }, claims: [] })),
    noteHint: assign({ wasHinted: true }),
    keepArgument: assign((_, argument: Argument) => ({ argument, link: 0 })),
    stepToEnd: assign({ link: ({ context }) => lastLinkOf(context.argument) }),
    stepOn: assign({ link: ({ context }) => context.link + 1 }),
    stepBack: assign({ link: ({ context }) => context.link - 1 }),
    /** Only the first try counts. */
    score: enqueueActions(({ context, self, enqueue }, result: Result) => {
      if (context.score) return;
      const score = scoreOf(context, result);
      enqueue.assign({ score });
      if (self._parent) enqueue.sendParent({ type: "scored", score });
    }),
  },
});
