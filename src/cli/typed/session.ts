import type { Log } from "../../events/log.js";
import { type Play, viewOf } from "../../events/play.js";
import { argumentLines } from "../../games/coach.js";
import { sessionMachine } from "../../machines/session.js";
import { Table } from "../commands/shared/current-game.js";
import { type Watch, withActor } from "../commands/shared/watch.js";
import { kitOf } from "../kits/index.js";
import type { Kit } from "../kits/kit.js";
import { notice, print } from "../terminal/output.js";
import { boardStyleFor, tinted } from "../terminal/style.js";
import { converse, showScreen } from "./dialogue.js";

export function boardText(play: Play): string {
  const kit = kitOf(play.game);
  return kit.drawBoard(viewOf(play), boardStyleFor(kit.glyphStyle));
}

export const endingOf = (play: Play): string =>
  play.status === "gave-up" ? "Quitter." : kitOf(play.game).ending(play);

/** The session as the typed screens show it. */
export const typedSession = (kit: Kit, table: Table) =>
  sessionMachine.provide({
    actors: { prompts: kit.prompts },
    actions: {
      save: table.save,
      showBoard: (_, { play }) => showScreen(`${boardText(play)}\n`),
      showAdvice(_, { play, advice }) {
        const picture = kit.drawAdvice?.(viewOf(play), advice, boardStyleFor(kit.glyphStyle)) ?? "";
        print(`${picture}${argumentLines(advice).join("\n")}\n`);
      },
      announce: (_, { play }) => print(`${tinted(endingOf(play), ["bold"])}\n`),
      finish(_, { play }) {
        table.close();
        for (const line of table.farewell(play)) notice(line);
      },
    },
  });

export const openTyped = (table: Table, log: Log) => ({
  ...table.open(log),
  asksInitials: kitOf(log.game).asksInitials,
});

export async function playTyped(log: Log, { inspect }: Watch): Promise<void> {
  const table = new Table();
  await withActor(typedSession(kitOf(log.game), table), { input: openTyped(table, log), inspect }, (actor) =>
    converse(actor),
  );
}
