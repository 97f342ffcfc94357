import { lstatSync, statSync } from "node:fs";
import { fileStemOf } from "../../../app/pages/editor.js";
import { wholeDesignIn } from "../../../app/saving/designs.js";
import { areAlike } from "../../../events/edit/editing.js";
import { attempt, Refusal } from "../../../games/common/refusal.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { FileKind } from "../../../games/reading/file-kinds.js";
import { fileKindsOf } from "../../../games/reading/file-kinds.js";
import { numbered } from "../../../games/reading/read.js";
import type { EditorContext, SaveTarget } from "../../../machines/editor/context.js";
import { within } from "../../errors.js";
import { readBytes } from "../../storage/read.js";

const EXTENSION = /\.([^./\\]+)$/;

export const withExtension = (path: string, { extension }: FileKind): string =>
  `${path.replace(EXTENSION, "")}.${extension}`;

const exists = (path: string) => attempt(() => within(path, () => lstatSync(path))) instanceof Refusal === false;

/** Whether a file holds just what the editor opened or last saved, so that writing over it loses nothing else. */
function holdsOnlyThis({ game, editing }: EditorContext, path: string): boolean {
  const read = () => (statSync(path).isFile() ? wholeDesignIn(gameCalled(game), path, readBytes(path)) : undefined);
  const design = attempt(() => within(path, read));
  return design !== undefined && !(design instanceof Refusal) && areAlike(design, editing.inFile);
}

/** The design's own file, or else the first free name that is like it. */
function offered(context: EditorContext, kind: FileKind, isOwnKind: boolean): string {
  const { path, isChosen } = context.file ?? {};
  if (path && isOwnKind && (isChosen || !exists(path) || holdsOnlyThis(context, path))) return path;
  const stem = path?.replace(EXTENSION, "") ?? fileStemOf(context.editing.design);
  for (let number = 1; ; number++) {
    const name = `${numbered(stem, number)}.${kind.extension}`;
    if (!exists(name)) return name;
  }
}

/** The screen is drawn several times a second, and an offer may take reading a file. */
const offers = new WeakMap<EditorContext, Record<string, string>>();

/** The file that saving would write. Its extension chooses the format, unless that is the chosen one's too. */
export function targetOf(context: EditorContext, typed: string, chosen: string | undefined): SaveTarget {
  const kinds = fileKindsOf(gameCalled(context.game));
  const kindOf = (path = "", name?: string) => {
    const [named, extension] = [kinds.find((each) => each.name === name), EXTENSION.exec(path)?.[1].toLowerCase()];
    return [named, ...kinds].find((each) => each?.extension === extension) ?? named ?? kinds[0];
  };
  const own = kinds.find(({ name }) => name === context.file?.format) ?? kindOf(context.file?.path);
  const kind = kindOf(typed, chosen ?? own.name);
  if (typed) return { path: typed, format: kind.name };
  const known = offers.get(context) ?? {};
  known[kind.name] ??= offered(context, kind, kind === own);
  offers.set(context, known);
  return { path: known[kind.name], format: kind.name };
}
