import { join } from "node:path";
import { Timeline } from "../../../events/play/timeline.js";
import type { PracticeEvent } from "../../../events/practice/log.js";
import { type DatedMistake, gamesToSearch, scheduleMistakes } from "../../../events/projections/mistakes.js";
import { primedIn, standingsOf, triesIn } from "../../../events/projections/progress.js";
import { type Faced, facedAt, type Syllabus } from "../../../machines/learn/course.js";
import { within } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import type { Listing } from "../../storage/catalog.js";
import { LOG_EXTENSION } from "../../storage/log-file.js";
import { loadLog } from "../../storage/logs.js";
import { savedPractice } from "../../storage/practice.js";
import { logFolder } from "../files/saves.js";
import { Reviews } from "./reviews.js";

/** How long a player who has asked for their mistakes is kept waiting for reviews. */
const THOROUGH_MS = 3000;

function reading(listings: readonly Listing[], practice: readonly PracticeEvent[]) {
  const [date, tries, reviews] = [Date.now(), triesIn(practice), new Reviews(listings)];
  const whole = listings.filter(({ error }) => !error);
  const wanted = gamesToSearch(whole, tries, date);
  function syllabus(): Syllabus {
    const games = wanted.map((listing) => ({ ...listing, digest: reviews.of(listing) }));
    return {
      date,
      standings: standingsOf(GAMES, tries),
      primed: primedIn(practice),
      mistakes: scheduleMistakes(games, tries),
      unreviewed: games.filter(({ digest }) => !digest).length,
    };
  }
  return { reviews, wanted, syllabus };
}

/** It takes a moment at most, and so may not know of every mistake yet. */
export function quickSyllabus(listings: readonly Listing[], practice = savedPractice(() => {})): Syllabus {
  const { reviews, wanted, syllabus } = reading(listings, practice);
  reviews.quickly(wanted);
  return syllabus();
}

export async function thoroughSyllabus(
  listings: readonly Listing[],
  practice: readonly PracticeEvent[],
  signal?: AbortSignal,
): Promise<Syllabus> {
  const { reviews, wanted, syllabus } = reading(listings, practice);
  await reviews.thoroughly(wanted, THOROUGH_MS, signal);
  return syllabus();
}

export function recall({ log, step }: DatedMistake): Faced {
  const path = join(logFolder(), log + LOG_EXTENSION);
  return facedAt(new Timeline(within(path, () => loadLog(path, GAMES))), step);
}
