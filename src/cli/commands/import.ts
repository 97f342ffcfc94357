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
import { attemptIn, located, report } from "../errors.js";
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
  const entries = attemptIn(folder, () => readdirSync(folder, { withFileTypes: true }));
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
  const stats = attemptIn(path, () => statSync(path));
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

function describe({ started, play }: ReadLog, file: string, { id, path, isNew }: Kept) {
  const { size } = gameOf(play).rules.category(started.puzzle);
  return { file, id, path, new: isNew, status: play.status, ms: play.ms, size, ...started.source };
}

type Imported = ReturnType<typeof describe>;

/** What became of one log: a game, a fault, or a log of another kind, such as one of practice. */
type Outcome = Imported | Refusal | { readonly isNewOther: boolean };

/** Our own logs and backups are merged as they are. Another program's replays become logs. */
async function* importFile(file: string, isNamed: boolean, saved: ImportedLogs): AsyncGenerator<Outcome> {
  const own = !isNamedAsReplay(file) && attemptIn(file, () => ownLogsIn(logTextOf(readBytes(file)), nameOfFile(file)));
  if (own instanceof Refusal) return yield own;
  if (own) {
    if (own.damage) yield located(file, own.damage);
    for (const log of own.logs) {
      const { id, isNew } = await restore(folderStore(), log);
      const read = log.shelf === "logs" && attempt(() => parseLog(log.text));
      if (!read || read instanceof Refusal) yield { isNewOther: isNew };
      else yield describe(read, file, { id, isNew, path: logPath(id) });
    }
    return;
  }
  const logs = attemptIn(file, () => logsIn(file, isNamed));
  if (logs instanceof Refusal) return yield logs;
  for (const log of logs) {
    yield log instanceof Refusal ? located(file, log) : describe(log, file, await saved.keep(log));
    // Signals are heard only between turns of the event loop.
    await new Promise(setImmediate);
  }
}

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
    const outcomes: Outcome[] = [];
    for await (const file of withProgress(files, files.length, "replays"))
      if (file instanceof Refusal) outcomes.push(file);
      else for await (const outcome of importFile(file, named.has(file), saved)) outcomes.push(outcome);
    await saved.flush();
    if (outcomes.length === 0) throw new Refusal(`there is no ${REPLAY_FORMATS} replay in ${argv.files.join(", ")}`);
    // Refusals wait until the end, so that they do not break into the progress bar.
    for (const outcome of outcomes) if (outcome instanceof Refusal) report(outcome);
    const games = outcomes.filter((outcome) => "id" in outcome);
    const others = outcomes.filter((outcome) => "isNewOther" in outcome && outcome.isNewOther).length;
    if (wantsJson(argv)) print(games.map(jsonLine).join(""));
    else if (games.length > 0) tell(games);
    if (others) notice(`Also restored ${plural(others, "other log")}, such as those of practice.`);
  },
});
