import { statSync } from "node:fs";
import { parse } from "node:path";
import type { ReadLog } from "../../../events/play/parse.js";
import { safeName } from "../../../games/common/words.js";
import type { Recording } from "../../../games/mines/formats/replays/recording.js";
import { logOfRecording } from "../../../machines/imported.js";

export const nameOfFile = (path: string): string => safeName(parse(path).name);

/** A replay that does not say when it was played is dated by its file. */
export const logOfReplay = (recording: Recording, path: string): ReadLog =>
  logOfRecording(recording, nameOfFile(path), statSync(path).mtime);
