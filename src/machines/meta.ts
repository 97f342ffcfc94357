import type { AnyActorRef, AnyMachineSnapshot } from "xstate";

export type ScreenName =
  "picker" | "waiting" | "game" | "result" | "replay" | "learn" | "drill" | "progress" | "editor";

/** What a state tells the shells. They draw by this and by tags, and not by which actors are running. */
export interface ViewMeta<Context = never> {
  /** What the full screen shows. */
  readonly screen?: ScreenName;
  /** What the typed view asks. The answer comes back as a `line`. */
  readonly prompt?: string | ((context: Context) => string);
}

/** `busy`: slow work is under way. `spectating`: the machine's children are only watched, and take no input. */
export type ViewTag = "busy" | "hidesBoard" | "spectating";

export interface LineEvent {
  readonly type: "line";
  readonly text: string;
}

/** The running machines that take the player's input, from an actor down. */
export function machinesUnder(actor: AnyActorRef): AnyActorRef[] {
  const snapshot = actor.getSnapshot();
  if (snapshot.status !== "active" || !snapshot.children) return [];
  const children = snapshot.hasTag("spectating") ? [] : Object.values<AnyActorRef>(snapshot.children);
  return [actor, ...children.flatMap(machinesUnder)];
}

/** The innermost running machine whose state has a field of `ViewMeta`, and what it says there. */
export function innermost<Field extends keyof ViewMeta>(machines: readonly AnyActorRef[], field: Field) {
  for (const actor of machines.toReversed()) {
    const metas = Object.values<ViewMeta<unknown> | undefined>((actor.getSnapshot() as AnyMachineSnapshot).getMeta());
    const value = metas.findLast((meta) => meta?.[field] !== undefined)?.[field];
    if (value !== undefined) return { actor, value };
  }
  return undefined;
}

/** Sends an event, such as `pause` or `leave`, to each running machine that takes it, innermost first. */
export function tellAll(root: AnyActorRef, type: string): void {
  for (const actor of machinesUnder(root).reverse()) {
    const snapshot: AnyMachineSnapshot = actor.getSnapshot();
    if (snapshot.status === "active" && snapshot.can({ type })) actor.send({ type });
  }
}
