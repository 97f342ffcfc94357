import { fromPromise } from "xstate";
import { Timeline } from "../../events/play/timeline.js";
import type { PracticeEvent, UndatedPractice } from "../../events/practice/log.js";
import { PracticeJournal, parsePractice } from "../../events/practice/log.js";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import { gamesToSearch, scheduleMistakes } from "../../events/projections/mistakes.js";
import { primedIn, standingsOf, triesIn } from "../../events/projections/progress.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Course, Faced, Syllabus } from "../../machines/learn/course.js";
import { courseNamed, facedAt } from "../../machines/learn/course.js";
import { drillMachine } from "../../machines/learn/drill.js";
import { learnMachine } from "../../machines/learn/index.js";
import type { LearnInput } from "../../machines/learn/setup.js";
import type { LessonRequest } from "../../machines/lobby/requests.js";
import { freshSeed } from "../opening.js";
import type { Playing } from "../playing.js";
import { readAll } from "../saving/cache.js";
import type { Listing } from "../saving/saved-games.js";
import { jobActor } from "../threads.js";
import { dealer } from "./dealer.js";
import { canBeReviewed, digestsOf, momentFor } from "./digests.js";

/** How long a player who has asked for their mistakes is kept waiting for reviews. */
const THOROUGH_MS = 3000;

/** Lessons and drills, saving to the practice log and thinking through the runner. */
export function learningOf(app: Playing) {
  const { store, saved, runner, clock, notices } = app;
  const games = app.names.map(gameCalled);
  let journal: PracticeJournal | undefined;

  function save(events: readonly UndatedPractice[]): void {
    journal ??= new PracticeJournal(store.practice, clock.date());
    notices.watch(journal, "This practice is not being saved", journal.append(events, clock.date()), () => save([]));
  }

  /** All that can be read of the practice logs. Each that is damaged is told of. */
  async function practice(): Promise<PracticeEvent[]> {
    await notices.settled();
    const readings = await readAll(store.practice, "events-2", (text) => {
      const { events, damage } = parsePractice(text);
      return { value: events, damage };
    }).catch(() => []);
    for (const { fault } of readings) if (fault) notices.tell(`Warning: ${fault.message}`);
    return [...readings.flatMap(({ value = [] }) => value), ...(journal?.unsaved ?? [])];
  }

  /** Unless it is thorough it takes a moment at most, and so may not know of every mistake yet. */
  async function syllabus(asked: {
    isThorough?: boolean;
    listings?: readonly Listing[];
    signal?: AbortSignal;
  }): Promise<Syllabus> {
    const { isThorough, listings = await saved.whole(), signal } = asked;
    const [events, date] = [await practice(), clock.date()];
    const tries = triesIn(events);
    const wanted = gamesToSearch(listings.filter(canBeReviewed), tries, date);
    const digests = await digestsOf(app, {
      listings,
      wanted,
      ms: isThorough ? THOROUGH_MS : momentFor(listings),
      signal,
    });
    const reviewed = wanted.map((listing) => ({ ...listing, digest: digests.get(listing.id) }));
    return {
      date,
      standings: standingsOf(games, tries, date),
      primed: primedIn(events),
      mistakes: scheduleMistakes(reviewed, tries, date),
      unreviewed: reviewed.filter(({ digest }) => !digest).length,
    };
  }

  const recall = async ({ log, step }: { log: string; step: number }): Promise<Faced> =>
    facedAt(new Timeline(await saved.load(log)), step);

  async function courseFor(request: LessonRequest, signal?: AbortSignal): Promise<Course | undefined> {
    if (request.type === "retry") {
      const faced = await recall(request);
      // It refuses a position in which nothing could be proved.
      await runner("dealDrill", { ...faced, game: faced.game.name }, { signal });
      return { type: "position", ...faced };
    }
    const course = request.course === undefined ? undefined : courseNamed(request.course, games);
    if (course instanceof Refusal) throw course;
    return course;
  }

  async function inputFor(request: LessonRequest, signal?: AbortSignal): Promise<LearnInput> {
    const { seed = freshSeed(), count = undefined } = request.type === "learn" ? request : {};
    return { games, course: await courseFor(request, signal), seed, count, now: clock.now, lingers: true };
  }

  function machine(drill = drillMachine) {
    const { actor: dealDrill, dealAhead } = dealer(runner);
    return learnMachine.provide({
      actors: {
        drill: drill.provide({ actors: { assess: jobActor(runner, "assess") } }),
        dealDrill,
        recall: fromPromise<Faced, DatedMistake>(({ input }) => recall(input)),
        readSyllabus: fromPromise<Syllabus, { isThorough: boolean }>(({ input, signal }) =>
          syllabus({ ...input, signal }),
        ),
      },
      actions: { dealAhead: (_, source) => source && dealAhead(source), save: (_, { events }) => save(events) },
    });
  }

  return { practice, syllabus, recall, inputFor, machine };
}
