import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { secondsText } from "../../app/pages/time.js";
import { ownLogsIn, restore } from "../../app/saving/backup.js";
import type { ReadLog } from "../../events/play/parse.js";
import { parseLog } from "../../events/play/parse.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { plural } from "../../games/common/words.js";
import { gameOf } from "../../games/contract/define.js";
import { isNamedAsReplay, REPLAY_FORMATS, readReplays } from "../../games/mines/formats/replays/index.js";
import { jsonLine } from "../../games/reading/json.js";
import { logsOfReplays } from "../../machines/imported.js";
import { located, report, within } from "../errors.js";
import { installed } from "../installed.js";
import { folderStore } from "../storage/folder.js";
import { ImportedLogs, type Kept } from "../storage/imported-logs.js";
import { LOG_EXTENSION, logTextOf } from "../storage/log-file.js";
import { readBytes } from "../storage/read.js";
import { notice, print } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { asText, columns } from "../terminal/tables.js";
import { defineCommand, reporting, wantsJson } from "./arguments/options.js";
import { logFolder, logPath, nameOfFile } from "./files/saves.js";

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
      return isNamedAsReplay(path) || path.endsWith(LOG_EXTENSION) || (entry.isFile() && isText(path)) ? [path] : [];
    });
}

function filesOf(path: string): (string | Refusal)[] {
  const stats = attempt(() => within(path, () => statSync(path)));
  if (stats instanceof Refusal) return [stats];
  return stats.isDirectory() ? filesUnder(path) : [path];
}

/** A file that the user did not name may be no replay, or only a board, and is then passed over. */
function logsIn(file: string, isNamed: boolean): Iterable<ReadLog | Refusal> {
  const replays = [...readReplays(readBytes(file), file)];
  const isBoard = replays.every(({ recording }) => "events" in recording && recording.events.length === 0);
  if (isBoard && !isNamed && isText(file)) return [];
  if (replays.length === 0 && isNamed) throw new Refusal(`this is not an ${REPLAY_FORMATS} replay`);
  return logsOfReplays(replays, nameOfFile(file), statSync(file).mtime);
}

function describe({ started, play }: ReadLog, file: string, kept: Kept) {
  const { size } = gameOf(play).rules.category(started.puzzle);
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
    `Imported ${plural(added.length, "game")}${repeats}. To see each move judged: ${installed.name} review ${games[0].id}`,
  );
}

export const command = defineCommand({
  positionals: {
    files: {
      type: "string",
      array: true,
      demandOption: true,
      describe: `${REPLAY_FORMATS} files, our own logs and backups, or folders`,
    },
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
    let others: number | undefined;
    /** Our own logs and backups are merged as they are. Says whether the file was one. */
    async function restoreFile(file: string): Promise<boolean> {
      const own = attempt(() => within(file, () => ownLogsIn(logTextOf(readBytes(file)), nameOfFile(file))));
      if (!own) return false;
      if (own instanceof Refusal) return refusals.push(own) > 0;
      if (own.damage) refusals.push(located(file, own.damage));
      for (const log of own.logs) {
        const { id, isNew } = await restore(folderStore(), log);
        const read = log.shelf === "logs" ? attempt(() => parseLog(log.text)) : undefined;
        if (read && !(read instanceof Refusal)) games.push(describe(read, file, { id, isNew, path: logPath(id) }));
        else others = (others ?? 0) + Number(isNew);
      }
      return true;
    }
    async function importFile(file: string): Promise<void> {
      if (!isNamedAsReplay(file) && (await restoreFile(file))) return;
      const logs = attempt(() => within(file, () => logsIn(file, named.has(file))));
      if (logs instanceof Refusal) return void refusals.push(logs);
      for (const log of logs) {
        if (log instanceof Refusal) refusals.push(located(file, log));
        else games.push(describe(log, file, await saved.keep(log)));
        // Signals are heard only between turns of the event loop.
        await new Promise(setImmediate);
      }
    }
    for await (const file of withProgress(files, files.length, "replays")) {
      if (file instanceof Refusal) refusals.push(file);
      else await importFile(file);
    }
    await saved.flush();
    if (games.length + refusals.length === 0 && others === undefined)
      throw new Refusal(`there is no ${REPLAY_FORMATS} replay in ${argv.files.join(", ")}`);
    for (const refusal of refusals) report(refusal);
    if (wantsJson(argv)) print(games.map(jsonLine).join(""));
    else if (games.length > 0) tell(games);
    if (others) notice(`Also restored ${plural(others, "other log")}, such as those of practice.`);
  },
});
