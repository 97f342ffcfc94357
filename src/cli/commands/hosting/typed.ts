import { fromPromise } from "xstate";
import type { Log } from "../../../events/play/log.js";
import type { AnyGame } from "../../../games/contract/game.js";
import type { GameRequest } from "../../../machines/opening.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { kitOf } from "../../kits/index.js";
import { notice } from "../../terminal/output.js";
import { converse } from "../../typed/dialogue.js";
import { typedSession } from "../../typed/session.js";
import { CurrentGame } from "./current-game.js";
import { logFor } from "./opening.js";
import { type Watch, withActor } from "./watch.js";

/** The actors with which a machine plays typed games of one kind. */
export function typedActors(game: AnyGame) {
  const [kit, current] = [kitOf(game), new CurrentGame(notice)];
  const open = (log: Log): SessionInput => ({ ...current.open(log), asksInitials: kit.asksInitials });
  const session = typedSession(current.session, kit, (play) => current.farewell(play));
  const openGame = fromPromise<SessionInput, GameRequest>(async ({ input, signal }) =>
    open(await logFor(input, undefined, signal)),
  );
  return { actors: { session, openGame }, open };
}

export async function playTyped(log: Log, { inspect }: Watch): Promise<void> {
  const { actors, open } = typedActors(log.game);
  await withActor(actors.session, { input: open(log), inspect }, converse);
}
