import { type Actor, type AnyActorLogic, createActor, type InputFrom } from "xstate";

export interface Watch {
  readonly inspect?: boolean;
}

export interface ViewOptions extends Watch {
  readonly lines?: boolean;
  readonly ascii?: boolean;
}

/** Makes the root actor of a run, and serves the inspector for as long as `use` takes if it is asked for. */
export async function withActor<Logic extends AnyActorLogic, Result>(
  logic: Logic,
  { input, inspect, waitsForTab }: Watch & { input: InputFrom<Logic>; waitsForTab?: boolean },
  use: (actor: Actor<Logic>, address?: string) => Promise<Result>,
): Promise<Result> {
  const inspector = inspect ? await (await import("../../inspector/index.js")).startInspector(waitsForTab) : undefined;
  const actor = createActor(logic, { input, inspect: inspector?.inspect } as Parameters<typeof createActor<Logic>>[1]);
  try {
    return await use(actor, inspector?.address);
  } finally {
    actor.stop();
    await inspector?.close();
  }
}
