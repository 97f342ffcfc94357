import type { AnyActorRef, AnyMachineSnapshot } from "xstate";
import { KITS } from "../kits/index.js";
import { print } from "../terminal/output.js";
import { LineReader } from "./lines.js";

/** What a machine asks in its present state, if anything. */
export type Prompter = (snapshot: AnyMachineSnapshot) => string | undefined;

export const promptsByState =
  (prompts: Record<string, string>): Prompter =>
  (snapshot) =>
    Object.entries(prompts).find(([state]) => snapshot.matches(state))?.[1];

let isFirstScreen = true;

/** A blank line comes before every screen but the first of a run. */
export function showScreen(text: string): void {
  print(isFirstScreen ? text : `\n${text}`);
  isFirstScreen = false;
}

/** The actor and the machines that are running below it, outermost first. */
function lineageOf(actor: AnyActorRef): AnyActorRef[] {
  const { children, status } = actor.getSnapshot();
  return status === "active" && children ? [actor, ...Object.values<AnyActorRef>(children).flatMap(lineageOf)] : [];
}

/** Puts each question of the innermost machine to the player, and sends it the answer, until the run or the input ends. */
export async function converse(root: AnyActorRef, own: Record<string, Prompter> = {}): Promise<void> {
  const prompters: Record<string, Prompter> = {
    session: promptsByState({ askingInitials: "Enter your initials: " }),
    ...Object.fromEntries(KITS.map((kit) => [kit.prompts.id, kit.prompt])),
    ...own,
  };
  let wake = () => {};
  root.subscribe({ next: () => wake(), error: () => wake() });
  const session = () => lineageOf(root).find((actor) => actor.getSnapshot().machine.id === "session");
  const reader = new LineReader((wait) => {
    session()?.send({ type: "pause" });
    wait();
    session()?.send({ type: "carryOn" });
  });
  try {
    root.start();
    while (root.getSnapshot().status === "active") {
      const actors = lineageOf(root);
      const asker = actors[actors.length - 1];
      const prompt = prompters[asker.getSnapshot().machine.id]?.(asker.getSnapshot());
      if (prompt === undefined) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      isFirstScreen = false;
      const text = await reader.ask(prompt);
      if (text === undefined) return session()?.send({ type: "leave" });
      asker.send({ type: "line", text });
    }
    if (root.getSnapshot().status === "error") throw root.getSnapshot().error;
  } finally {
    reader.close();
  }
}
