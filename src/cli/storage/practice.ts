import { statSync } from "node:fs";
import { join } from "node:path";
import { type PracticeEvent, parsePractice } from "../../events/practice/log.js";
import { decodeText } from "../../games/reading/decode.js";
import { isUsersFault, located } from "../errors.js";
import { Cache, stampOf } from "./cache.js";
import { dataFolder, logNamesIn } from "./logs.js";
import { readBytes } from "./read.js";

export const practiceFolder = (): string => dataFolder("practice");

/** All that can be read of the practice logs. `warn` is told of each that is damaged. */
export function savedPractice(warn: (text: string) => void): PracticeEvent[] {
  const folder = practiceFolder();
  const [names, cache] = [logNamesIn(folder), new Cache<readonly PracticeEvent[]>(folder, "events-2")];
  const events = names.flatMap((name) => {
    const path = join(folder, name);
    try {
      const stamp = stampOf(statSync(path));
      const known = cache.get(name, stamp);
      if (known) return known;
      const { events, damage } = parsePractice(decodeText(readBytes(path)));
      if (damage) warn(`Warning: ${located(path, damage).message}`);
      else cache.set(name, stamp, events);
      return events;
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      warn(`Warning: ${located(path, error).message}`);
      return [];
    }
  });
  cache.save(names.map((id) => ({ id })));
  return events;
}
