import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatEvents, type Log, playOf } from "../../events/log.js";
import { stemOf } from "../../events/store.js";
import { jsonLine } from "../../games/json.js";
import { isNamedAsReplay, readReplay } from "../../games/mines/replays/index.js";
import { attempt, Refusal } from "../../games/refusal.js";
import { plural } from "../../games/words.js";
import { report, within } from "../errors.js";
import { idOf, LOG_EXTENSION } from "../storage/log-file.js";
import { logNamesIn } from "../storage/logs.js";
import { readBytes } from "../storage/read.js";
import { writeFile } from "../storage/write.js";
import { notice, print } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { asText, columns } from "../terminal/tables.js";
import { secondsText } from "../terminal/time.js";
import { defineCommand, reporting, wantsJson } from "./shared/options.js";
import { logOfReplay } from "./shared/replays.js";
import { logFolder } from "./shared/saves.js";

const FINGERPRINT_LENGTH = 10;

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
function logIn(file: string, isNamed: boolean): Log | undefined {
  const recording = readReplay(readBytes(file), file);
  if (recording?.events.length === 0 && !isNamed && isText(file)) return undefined;
  if (!recording && isNamed) throw new Refusal("this is not an AVF, RMV, EVF or RAWVF replay");
  return recording && logOfReplay(recording, file);
}

/** A game is the same whatever its file is called or dated. Its id ends in this, which is how it is known again. */
const fingerprintOf = ({ started, events }: Log): string =>
  createHash("sha1")
    .update(JSON.stringify([started.source?.player, events]))
    .digest("hex")
    .slice(0, FINGERPRINT_LENGTH);

/** Saves a game unless `kept`, the ids by fingerprint, has it already. */
async function keep(log: Log, file: string, kept: Map<string, string>) {
  const { game, started, events } = log;
  const fingerprint = fingerprintOf(log);
  const isNew = !kept.has(fingerprint);
  const id = kept.get(fingerprint) ?? `${stemOf(game.name, started.at)}-${fingerprint}`;
  const path = join(logFolder(), id + LOG_EXTENSION);
  if (isNew) {
    mkdirSync(logFolder(), { recursive: true });
    await writeFile(path, [formatEvents([started, ...events])]);
    kept.set(fingerprint, id);
  }
  const { status, ms } = playOf(log);
  return { file, id, path, new: isNew, status, ms, size: game.rules.category(started.puzzle).size, ...started.source };
}

type Imported = Awaited<ReturnType<typeof keep>>;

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
    const ids = logNamesIn(logFolder()).map((name) => idOf(name));
    const kept = new Map(ids.map((id) => [id.slice(-FINGERPRINT_LENGTH), id]));
    const games: Imported[] = [];
    // Refusals wait until the end, so that they do not break into the progress bar.
    const refusals: Refusal[] = [];
    for await (const file of withProgress(files, files.length, "replays")) {
      const log = file instanceof Refusal ? file : attempt(() => within(file, () => logIn(file, named.has(file))));
      if (log instanceof Refusal) refusals.push(log);
      else if (log) games.push(await keep(log, file as string, kept));
      // Signals are heard only between turns of the event loop.
      await new Promise(setImmediate);
    }
    if (games.length + refusals.length === 0) throw new Refusal("there is no AVF, RMV, EVF or RAWVF replay there");
    for (const refusal of refusals) report(refusal);
    if (wantsJson(argv)) print(games.map(jsonLine).join(""));
    else if (games.length > 0) tell(games);
  },
});
