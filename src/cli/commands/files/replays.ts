import { statSync } from "node:fs";
import { parse } from "node:path";
import type { ReadLog } from "../../../events/parse.js";
import type { Recording } from "../../../games/mines/replays/recording.js";
import { safeName } from "../../../games/read.js";
import { logOfRecording } from "../../../machines/imported.js";

export const nameOfFile = (path: string): string => safeName(parse(path).name);

/** A replay that does not say when it was played is dated by its file. */
export const logOfReplay = (recording: Recording, path: string): ReadLog =>
  logOfRecording(recording, nameOfFile(path), statSync(path).mtime);
