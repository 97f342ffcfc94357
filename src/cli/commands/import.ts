import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ReadLog } from "../../events/play/parse.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { plural } from "../../games/common/words.js";
import { isNamedAsReplay, readReplay } from "../../games/mines/formats/replays/index.js";
import { jsonLine } from "../../games/reading/json.js";
import { report, within } from "../errors.js";
import { ImportedLogs, type Kept } from "../storage/imported-logs.js";
import { readBytes } from "../storage/read.js";
import { notice, print } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { asText, columns } from "../terminal/tables.js";
import { secondsText } from "../terminal/time.js";
import { defineCommand, reporting, wantsJson } from "./arguments/options.js";
import { logOfReplay } from "./files/replays.js";
import { logFolder } from "./files/saves.js";

/** Converters write RAWVF to .txt files, so in a folder those are looked into as well. */
const isText = (name: string) => name.toLowerCase().endsWith(".txt");

/** The files in a folder and below it that may be replays. Links to folders are not followed, as they may loop. */
function filesUnder(folder: string): (string | Refusal)[] {
  const entries = attempt(() => within(folder, () => readdirSync(folder, { withFileTypes: true })));
  if (entries instanceof Refusal) return [entries];
  return entries
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      return isNamedAsReplay(path) || (entry.isFile() && isText(path)) ? [path] : [];
    });
}

function filesOf(path: string): (string | Refusal)[] {
  const stats = attempt(() => within(path, () => statSync(path)));
  if (stats instanceof Refusal) return [stats];
  return stats.isDirectory() ? filesUnder(path) : [path];
}

/** A file that the user did not name may be no replay at all, and is then passed over. */
function logIn(file: string, isNamed: boolean): ReadLog | undefined {
  const recording = readReplay(readBytes(file), file);
  if (recording?.events.length === 0 && !isNamed && isText(file)) return undefined;
  if (!recording && isNamed) throw new Refusal("this is not an AVF, RMV, EVF or RAWVF replay");
  return recording && logOfReplay(recording, file);
}

function describe({ game, started, play }: ReadLog, file: string, kept: Kept) {
  const { size } = game.rules.category(started.puzzle);
  return {
    file,
    id: kept.id,
    path: kept.path,
    new: kept.isNew,
    status: play.status,
    ms: play.ms,
    size,
    ...started.source,
  };
}

type Imported = ReturnType<typeof describe>;

function tell(games: readonly Imported[]): void {
  const added = games.filter((game) => game.new);
  const rows = added.map(({ id, size, status, ms, player = "" }) => [id, size, status, secondsText(ms), player]);
  if (added.length > 0) print(asText(columns([["id", "size", "status", "time", "player"], ...rows], [3])));
  const known = games.length - added.length;
  const repeats = known > 0 ? `; ${known} ${known === 1 ? "was" : "were"} saved already` : "";
  notice(
    `Imported ${plural(added.length, "game")}${repeats}. To see each move judged: battlesweeper review ${games[0].id}`,
  );
}

export const command = defineCommand({
  positionals: {
    files: { type: "string", array: true, demandOption: true, describe: "AVF, RMV, EVF or RAWVF files, or folders" },
  },
  options: reporting,
  examples: [["$0 import ~/replays"]],
  async run(argv) {
    const named = new Set(argv.files);
    const files = [...named].flatMap(filesOf);
    const saved = new ImportedLogs(logFolder());
    const games: Imported[] = [];
    // Refusals wait until the end, so that they do not break into the progress bar.
    const refusals: Refusal[] = [];
    for await (const file of withProgress(files, files.length, "replays")) {
      const log = file instanceof Refusal ? file : attempt(() => within(file, () => logIn(file, named.has(file))));
      if (log instanceof Refusal) refusals.push(log);
      else if (log) games.push(describe(log, file as string, await saved.keep(log)));
      // Signals are heard only between turns of the event loop.
      await new Promise(setImmediate);
    }
    await saved.flush();
    if (games.length + refusals.length === 0)
      throw new Refusal(`there is no AVF, RMV, EVF or RAWVF replay in ${argv.files.join(", ")}`);
    for (const refusal of refusals) report(refusal);
    if (wantsJson(argv)) print(games.map(jsonLine).join(""));
    else if (games.length > 0) tell(games);
  },
});
