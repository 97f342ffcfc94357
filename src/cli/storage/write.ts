import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { Refusal } from "../../games/common/refusal.js";
import { causeOf, isSystemError } from "../errors.js";
import { withCleanUp } from "../terminal/signals.js";

export type Content = string | Uint8Array;

type Pieces = Iterable<Content> | AsyncIterable<Content>;

const WRITE_BITS = 0o222;

/** A rename would replace even a read-only file, and root passes every test of access, so the mode is checked too. */
export function refuseReadOnly(path: string): void {
  if ((fs.statSync(path).mode & WRITE_BITS) === 0) throw new Refusal(`${path} cannot be written: it is read-only`);
  fs.accessSync(path, fs.constants.W_OK);
}

const temporaryFor = (path: string) =>
  join(dirname(path), `.${basename(path).slice(0, 40)}.${Math.random().toString(36).slice(2, 10)}.tmp`);

function discard(...paths: string[]): void {
  for (const path of paths) if (fs.existsSync(path)) fs.unlinkSync(path);
}

const failureAt = (path: string, error: unknown) =>
  isSystemError(error) ? new Refusal(`${path} cannot be written: ${causeOf(error)}`) : error;

/**
 * The one way to write a file. The pieces go to a temporary file as they come, and only when that is whole and synced
 * does it take the old file's place. A device or a pipe is written as it is. Any failure is a Refusal.
 * The new file has the rights of the old one, or of the `original` that it is a copy of.
 */
export async function writeFile(path: string, pieces: Pieces, original?: fs.Stats): Promise<void> {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) return await fill(path, "w", pieces, () => {});
    if (old) refuseReadOnly(path);
    const target = old ? fs.realpathSync(path) : path;
    const temporary = temporaryFor(target);
    await withCleanUp(
      () => discard(temporary),
      async () => {
        await fill(temporary, "wx", pieces, (file) => {
          const model = old ?? original;
          if (model) fs.fchmodSync(file, model.mode);
          if (model && process.getuid?.() === 0) fs.fchownSync(file, model.uid, model.gid);
          fs.fsyncSync(file);
        });
        fs.renameSync(temporary, target);
      },
    );
  } catch (error) {
    throw failureAt(path, error);
  }
}

/** Writes many small files, each through a temporary one. They are synced in parallel, which saves seconds. */
export async function writeNewFiles(files: ReadonlyMap<string, Content>): Promise<void> {
  const all = [...files].map(([path, content]) => ({ path, content, temporary: temporaryFor(path) }));
  const writeOne = ({ path, content, temporary }: (typeof all)[number]) =>
    fs.promises.writeFile(temporary, content, { flag: "wx", flush: true }).then(() => fs.renameSync(temporary, path));
  const results = await withCleanUp(
    () => discard(...all.map(({ temporary }) => temporary)),
    () => Promise.allSettled(all.map(writeOne)),
  );
  for (const [index, result] of results.entries())
    if (result.status === "rejected") throw failureAt(all[index].path, result.reason);
}

async function fill(path: string, flags: string, pieces: Pieces, finish: (file: number) => void): Promise<void> {
  const file = fs.openSync(path, flags);
  try {
    // Unlike `writeSync`, this goes on after a short write, and so meets the error behind it.
    for await (const piece of pieces) fs.writeFileSync(file, Buffer.from(piece));
    finish(file);
  } finally {
    fs.closeSync(file);
  }
}
