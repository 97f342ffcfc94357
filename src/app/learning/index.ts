import { assign, fromPromise } from "xstate";
import { lastCellOf } from "../../events/play/history.js";
import { viewOf } from "../../events/play/play.js";
import { Timeline } from "../../events/play/timeline.js";
import { refuse } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameOf } from "../../games/contract/define.js";
import type { LearnInput } from "../../machines/learn/context.js";
import type { GameStep, Syllabus } from "../../machines/learn/course.js";
import { courseNamed, coursesIn } from "../../machines/learn/course.js";
import { drillMachine } from "../../machines/learn/drill.js";
import { learnMachine } from "../../machines/learn/index.js";
import type { Dealt } from "../../machines/learn/jobs.js";
import { progressMachine } from "../../machines/learn/progress.js";
import type { LessonRequest } from "../../machines/lobby/requests.js";
import { freshSeed } from "../opening.js";
import type { Playing } from "../playing.js";
import { jobActor } from "../threads.js";
import { dealer } from "./dealer.js";
import type { LookUp } from "./digests.js";
import { Practice } from "./practice.js";
import { progressReportOf } from "./progress.js";
import { syllabusOf } from "./syllabus.js";

/** Lessons and drills, saving to the practice log and thinking through the runner. */
export function learningOf(app: Playing, { confirmsMarks }: { confirmsMarks?: boolean }) {
  const { names, saved, runner, clock } = app;
  const practice = new Practice(app);
  const progress = (lookUp: LookUp) => progressReportOf(app, practice, lookUp);
  const syllabus = (lookUp: LookUp) => syllabusOf(app, practice, lookUp);

  /** What the player faced just before a step of a game, as a drill. It is refused if nothing could be proved. */
  async function recall({ log, step }: GameStep, signal?: AbortSignal): Promise<Dealt> {
    const timeline = new Timeline(await saved.load(log));
    const play = timeline.at(step - 1);
    const faced = { game: gameOf(play).name, view: viewOf(play), move: timeline.moveAt(step) };
    return { ...(await runner("dealDrill", faced, { signal })), cursor: lastCellOf(play) };
  }

  async function inputFor(request: LessonRequest, signal?: AbortSignal): Promise<LearnInput> {
    const games = names.map((name) => ({ name }));
    if (request.type === "retry") {
      // The lobby goes another way if there is no drill, so it must learn of that first.
      await recall(request, signal);
      return { games, seed: "", course: request };
    }
    if (coursesIn(names).length === 0) refuse("no game here has lessons");
    const course = request.course === undefined ? undefined : courseNamed(request.course, names);
    if (course instanceof Refusal) throw course;
    return { games, course, seed: request.seed ?? freshSeed(), count: request.count };
  }

  const drill = drillMachine.provide({
    actors: { assess: jobActor(runner, "assess") },
    guards: { pauseConfirms: () => !confirmsMarks },
    actions: { readClock: assign({ now: () => clock.now() }) },
  });

  const progressPage = progressMachine.provide({
    actors: { reviewAll: fromPromise(({ signal }) => progress({ isThorough: true, signal })) },
  });

  const { dealDrill, prepare } = dealer(runner);
  const machine = learnMachine.provide({
    actors: {
      drill,
      dealDrill,
      recall: fromPromise<Dealt, GameStep>(({ input, signal }) => recall(input, signal)),
      readSyllabus: fromPromise<Syllabus, { isThorough: boolean }>(({ input, signal }) =>
        syllabus({ ...input, signal }),
      ),
    },
    actions: { prepare: (_, source) => prepare(source), save: (_, { events }) => practice.save(events) },
  });

  return { practice, syllabus, progress, recall, inputFor, drill, machine, progressPage };
}

export type Learning = ReturnType<typeof learningOf>;
