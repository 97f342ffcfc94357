import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { ReadLog } from "../../events/play/parse.js";
import { parseLog } from "../../events/play/parse.js";
import { formatEvents } from "../../events/store/lines.js";
import { stemOf } from "../../events/store/store.js";
import { Refusal } from "../../games/common/refusal.js";
import { textPieces } from "../../games/reading/decode.js";
import { FINGERPRINT_LENGTH, importMarkOf } from "../../machines/imported.js";
import { attemptIn } from "../errors.js";
import { idsIn } from "./folder.js";
import { LOG_EXTENSION } from "./log-file.js";
import { readBytes } from "./read.js";
import { writeNewFiles } from "./write.js";

const LOGS_A_BATCH = 50;

/** Whether a saved log can stay. It is written again if it is damaged, cut short, or lacks the game's mode. */
function holds(path: string, { started, play }: ReadLog, text: string): boolean {
  const bytes = readBytes(path);
  // Usually the bytes are the same, which saves parsing them.
  if (bytes.equals(Buffer.from(text))) return true;
  const saved = parseLog(textPieces(bytes));
  if (saved.damage || saved.play.status !== play.status) return false;
  return saved.started.source?.mode !== undefined || started.source?.mode === undefined;
}

export interface Kept {
  readonly id: string;
  readonly path: string;
  readonly isNew: boolean;
}

/** Adds games to a folder of logs, once each. An id ends in its game's fingerprint, by which it is known again. */
export class ImportedLogs {
  readonly #folder: string;
  readonly #ids: Map<string, string>;
  readonly #unwritten = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
    const ids = idsIn(folder);
    this.#ids = new Map(ids.map((id) => [id.slice(-FINGERPRINT_LENGTH), id]));
  }

  /** The log is on disk by the end of the next `flush`. */
  async keep(log: ReadLog): Promise<Kept> {
    const { started, events } = log;
    const fingerprint = importMarkOf(log);
    const known = this.#ids.get(fingerprint);
    const id = known ?? `${stemOf(started.puzzle.game, started.at)}-${fingerprint}`;
    const path = join(this.#folder, id + LOG_EXTENSION);
    const text = formatEvents([started, ...events]);
    const isNew = !known || !(this.#unwritten.has(path) || attemptIn(path, () => holds(path, log, text)) === true);
    if (isNew) this.#unwritten.set(path, text);
    this.#ids.set(fingerprint, id);
    if (this.#unwritten.size === LOGS_A_BATCH) await this.flush();
    return { id, path, isNew };
  }

  async flush(): Promise<void> {
    if (this.#unwritten.size === 0) return;
    mkdirSync(this.#folder, { recursive: true });
    await writeNewFiles(this.#unwritten).catch((error) => {
      const advice = "some games may be saved, and importing again adds only the rest";
      throw error instanceof Refusal ? new Refusal(`${error.message}; ${advice}`) : error;
    });
    this.#unwritten.clear();
  }
}
