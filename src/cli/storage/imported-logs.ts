import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "../../events/play/log.js";
import { formatEvents } from "../../events/store/lines.js";
import { stemOf } from "../../events/store/store.js";
import { Refusal } from "../../games/common/refusal.js";
import { idOf, LOG_EXTENSION } from "./log-file.js";
import { logNamesIn } from "./logs.js";
import { writeNewFiles } from "./write.js";

const FINGERPRINT_LENGTH = 10;
const LOGS_A_BATCH = 50;

/** A game is the same whatever its file is called or dated. */
const fingerprintOf = ({ started, events }: Log): string =>
  createHash("sha1")
    .update(JSON.stringify([started.source?.player, events]))
    .digest("hex")
    .slice(0, FINGERPRINT_LENGTH);

export interface Kept {
  readonly id: string;
  readonly path: string;
  readonly isNew: boolean;
}

/** Adds games to a folder of logs, once each. An id ends in its game's fingerprint, so no log is read to know it again. */
export class ImportedLogs {
  readonly #folder: string;
  readonly #ids: Map<string, string>;
  readonly #unwritten = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
    const ids = logNamesIn(folder).map((name) => idOf(name));
    this.#ids = new Map(ids.map((id) => [id.slice(-FINGERPRINT_LENGTH), id]));
  }

  /** The log is on disk by the end of the next `flush`. */
  async keep(log: Log): Promise<Kept> {
    const { game, started, events } = log;
    const fingerprint = fingerprintOf(log);
    const known = this.#ids.get(fingerprint);
    const id = known ?? `${stemOf(game.name, started.at)}-${fingerprint}`;
    const path = join(this.#folder, id + LOG_EXTENSION);
    if (!known) this.#unwritten.set(path, formatEvents([started, ...events]));
    this.#ids.set(fingerprint, id);
    if (this.#unwritten.size === LOGS_A_BATCH) await this.flush();
    return { id, path, isNew: !known };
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
