import { type AnyStateMachine, sendParent } from "xstate";
import type { DrillEvent } from "../../learn/drill-setup.js";
import type { LineEvent } from "../../meta.js";
import { wordOf } from "./words.js";

const HELP = `hint               where to look; again, the answer
show               the answer, and why
skip               the next drill
q                  leave these drills`;

/** A game's own prompts, with a drill's words in place of a session's. `answers` says how a move is typed. */
export function drillPrompts(prompts: AnyStateMachine, answers: string): AnyStateMachine {
  const words = new Map<string, DrillEvent>([
    ["hint", { type: "hint" }],
    ["show", { type: "show" }],
    ["skip", { type: "next" }],
    ["help", { type: "remark", text: `${answers}\n${HELP}` }],
  ]);
  return prompts.provide({
    guards: { isWord: ({ event }: { event: LineEvent }) => words.has(wordOf(event)) },
    actions: {
      passWord: sendParent(({ event }) => words.get(wordOf(event as LineEvent)) as DrillEvent),
      sayUsage: sendParent({ type: "remark", text: `${answers}\nOr type hint, show, skip, help or q.` }),
    },
  });
}
