import type { Play } from "../../events/play.js";
import { Table } from "../commands/shared/current-game.js";
import { type Watch, withActor } from "../commands/shared/watch.js";
import { notice } from "../terminal/output.js";
import { Display } from "./display.js";
import { type Opening, provideLobby } from "./lobby.js";

export async function runFullScreen(opening: Opening, { inspect }: Watch): Promise<void> {
  const standing: string[] = [];
  const troubles: string[] = [];
  const table = new Table((text) => {
    standing.push(text);
    troubles.push(text);
  });
  let last: Play | undefined;
  const { machine, input } = provideLobby(table, opening, (play) => {
    last = play;
  });
  await withActor(machine, { input, inspect, waitsForTab: opening.watch !== undefined }, async (lobby, address) => {
    if (address) standing.unshift(`Inspector: ${address}`);
    let display: Display | undefined;
    await new Promise<void>((resolve, reject) => {
      display = new Display(lobby, standing, resolve);
      lobby.subscribe({ next: () => display?.follow(), complete: resolve, error: reject });
      lobby.start();
    }).finally(() => display?.close());
  });
  table.close();
  for (const line of [...troubles, ...(last ? table.farewell(last) : [])]) notice(line);
}
