import type { AnyActorRef } from "xstate";
import { innermost, machinesUnder, tellAll } from "../../machines/meta.js";
import { holdOutput, print } from "../terminal/output.js";
import { LineReader } from "./lines.js";

let isFirstScreen = true;

/** A blank line comes before every screen but the first of a run. */
export function showScreen(text: string): void {
  print(isFirstScreen ? text : `\n${text}`);
  isFirstScreen = false;
}

/** Nothing is asked while slow work is under way, which keeps a piped game in order. */
function questionOf(root: AnyActorRef) {
  const machines = machinesUnder(root);
  const found = machines.some((actor) => actor.getSnapshot().hasTag("busy"))
    ? undefined
    : innermost(machines, "prompt");
  if (!found) return undefined;
  const { actor, value } = found;
  return { actor, prompt: typeof value === "string" ? value : value(actor.getSnapshot().context) };
}

const nextChange = (root: AnyActorRef) =>
  new Promise<void>((resolve) => {
    const subscription = root.system.inspect(() => {
      subscription.unsubscribe();
      resolve();
    });
  });

/**
 * Puts each question of the innermost machine to the player, and sends it the answer, until the run or the input ends.
 * What the machines show is held back until `saved` says that its events are in the log.
 */
export async function converse(root: AnyActorRef, saved: () => Promise<void>): Promise<void> {
  let show = holdOutput();
  const reader = new LineReader((wait) => {
    tellAll(root, "pause");
    wait();
    tellAll(root, "carryOn");
  });
  try {
    root.subscribe({ error: () => {} });
    root.start();
    while (root.getSnapshot().status === "active") {
      const question = questionOf(root);
      if (!question) {
        if (await reader.outlast(nextChange(root))) continue;
        return tellAll(root, "leave");
      }
      isFirstScreen = false;
      await saved();
      show();
      const text = await reader.ask(question.prompt);
      show = holdOutput();
      if (text === undefined) return tellAll(root, "leave");
      question.actor.send({ type: "line", text });
    }
    if (root.getSnapshot().status === "error") throw root.getSnapshot().error;
  } finally {
    await saved();
    show();
    reader.close();
  }
}
