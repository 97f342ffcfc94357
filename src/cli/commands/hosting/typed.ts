import type { AnyActorRef, AnyStateMachine, InputFrom, OutputFrom } from "xstate";
import { fromPromise } from "xstate";
import { gameOf } from "../../../games/contract/define.js";
import type { AnyGame } from "../../../games/contract/game.js";
import type { GameRequest } from "../../../machines/lobby/requests.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { gesturePrompts } from "../../../machines/typed/prompts/gestures.js";
import { minesPrompts } from "../../../machines/typed/prompts/mines.js";
import { shipsPrompts } from "../../../machines/typed/prompts/ships.js";
import { converse } from "../../typed/dialogue.js";
import { typedSession } from "../../typed/session.js";
import { app, farewell, printNotices } from "./app.js";
import type { Watch } from "./watch.js";
import { withActor } from "./watch.js";

/** The games that have typed screens of their own. Any other is asked for a cell and a key. */
const PROMPTS: Record<string, AnyStateMachine> = { ships: shipsPrompts, mines: minesPrompts };

export const promptsOf = ({ name }: AnyGame): AnyStateMachine => PROMPTS[name] ?? gesturePrompts;

export async function openTyped(request: GameRequest, signal?: AbortSignal): Promise<SessionInput> {
  const input = await app.open(request, { signal });
  return { ...input, asksInitials: gameOf(input.play).terminal?.asksInitials };
}

/** The actors with which a machine plays typed games of one kind. */
export const typedActors = (game: AnyGame) => ({
  session: typedSession(app.session, promptsOf(game), farewell),
  openGame: fromPromise<SessionInput, GameRequest>(({ input, signal }) => openTyped(input, signal)),
});

/** Runs a machine as a dialogue. Nothing is shown before what led to it is in its log. */
export function runTyped<Machine extends AnyStateMachine>(
  machine: Machine,
  input: InputFrom<Machine>,
  { inspect }: Watch,
) {
  printNotices();
  return withActor(machine, { input, inspect }, async (actor) => {
    await converse(actor, () => app.notices.settled());
    return (actor as AnyActorRef).getSnapshot().output as OutputFrom<Machine> | undefined;
  });
}

export async function playTyped(request: GameRequest, watch: Watch): Promise<void> {
  const input = await openTyped(request);
  await runTyped(typedActors(gameOf(input.play)).session, input, watch);
}
