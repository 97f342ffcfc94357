import { assertEvent, assign, sendParent, setup } from "xstate";
import type { Result } from "../../events/practice/log.js";
import type { Argument } from "../../games/contract/coach.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Assessment, Drill, Finding } from "../../games/contract/tutor.js";
import type { Command, View } from "../../games/contract/types.js";
import type { ViewMeta } from "../meta.js";
import { actorOf } from "../work.js";
import { assess } from "./jobs.js";

/** A key that steps through a cell's values has this long to be pressed again. */
const CYCLE_MS = 700;

/** What is said around a drill. */
export interface Brief {
  readonly title: string;
  /** Which drill of the course it is, and how the course is going. */
  readonly place: string;
  readonly isFirst: boolean;
  readonly task: string;
  readonly lesson?: string;
  /** What would give the answer away, and so waits for it. */
  readonly afterword?: string;
}

export interface DrillInput {
  readonly game: Game;
  readonly drill: Drill;
  readonly brief: Brief;
  /** The cell to bring into sight. */
  readonly cursor?: number;
  /** A clock in milliseconds that never goes back. */
  readonly now: () => number;
  /** Whether an answer stays on show until the player goes on. A typed one stays on the page anyway. */
  readonly lingers?: boolean;
}

export interface DrillContext extends DrillInput {
  readonly view: View;
  readonly since: number;
  /** What the player's latest move says. */
  readonly claims: readonly Finding[];
  /** The reason on show, and the link of it. */
  readonly argument?: Argument;
  readonly link: number;
  readonly remark?: string;
  readonly wasHinted?: true;
  readonly wasLeft?: true;
}

export type DrillEvent =
  | { readonly type: "command"; readonly command: Command }
  | { readonly type: "remark"; readonly text: string }
  | { readonly type: "hint" | "show" | "next" | "look" | "giveUp" | "proceed" | "nextLink" | "previousLink" };

/** What the drill tells its parent of each try. */
export interface Scored {
  readonly type: "scored";
  readonly result: Result;
  readonly ms: number;
}

export type Answer = Extract<Result, "right" | "wrong" | "shown">;

/** The board with the player's latest move on it. */
export function claimedView({ game, view, claims }: DrillContext): View {
  const cells = [...view.cells];
  for (const { cell, value } of claims) cells[cell] = game.look.valueGlyphs[value];
  return { ...view, cells };
}

function commandOf(event: DrillEvent): Command {
  assertEvent(event, "command");
  return event.command;
}

export const drillSetup = setup({
  types: {
    input: {} as DrillInput,
    context: {} as DrillContext,
    events: {} as DrillEvent,
    output: {} as { wasLeft?: true },
    meta: {} as ViewMeta<DrillContext>,
  },
  actors: { assess: actorOf(assess) },
  delays: { pause: CYCLE_MS },
  guards: {
    cycles: ({ context, event }) => abilityOf(context.game, "claims").cycles(commandOf(event)),
    claimsNothing: ({ context }) => context.claims.length === 0,
    wasHinted: ({ context }) => context.wasHinted === true,
    isProved: (_, { isProved }: Assessment) => isProved,
    movesOn: ({ context }) => !context.lingers,
    hasNextLink: ({ context }) => context.link < lastLinkOf(context.argument),
    hasPreviousLink: ({ context }) => context.link > 0,
  },
  actions: {
    openPrompts: () => {},
    showBrief: () => {},
    showBoard: () => {},
    showNudge: () => {},
    showRemark: () => {},
    showAnswer: (_, __: Answer) => {},
    keepClaims: assign(({ context: { game, view }, event }) => ({
      claims: abilityOf(game, "claims").of(view, commandOf(event)),
    })),
    cycleClaims: assign(({ context, event }) => ({
      claims: abilityOf(context.game, "claims").of(claimedView(context), commandOf(event)),
    })),
    dropClaims: assign({ claims: [], remark: undefined }),
    say: assign({ remark: (_, text: string) => text, claims: [] }),
    noteHint: assign({ wasHinted: true, remark: undefined }),
    noteLeft: assign({ wasLeft: true }),
    keepArgument: assign((_, argument: Argument) => ({ argument, link: 0 })),
    stepToEnd: assign({ link: ({ context }) => lastLinkOf(context.argument) }),
    stepOn: assign({ link: ({ context }) => context.link + 1 }),
    stepBack: assign({ link: ({ context }) => context.link - 1 }),
    score: sendParent(
      ({ context: { wasHinted, now, since } }, result: Result): Scored => ({
        type: "scored",
        result: result === "right" && wasHinted ? "hinted" : result,
        ms: Math.round(now() - since),
      }),
    ),
  },
});
