import { workbenchOf } from "../events/edit/log.js";
import { dayOf } from "../events/projections/daily.js";
import { gameCalled } from "../games/contract/define.js";
import type { PickerInput } from "../machines/lobby/picker.js";
import { pickerMachine } from "../machines/lobby/picker.js";
import type { EditRequest, LessonRequest, ListRequest, WatchRequest } from "../machines/lobby/requests.js";
import type { Asked } from "../machines/lobby/setup.js";
import type { ReplayInput } from "../machines/replay/replay.js";
import { replayMachine } from "../machines/replay/replay.js";
import { reviewMachine } from "../machines/replay/review.js";
import { editingOf } from "./editing.js";
import { learningOf } from "./learning/index.js";
import { outcomeOf } from "./outcome.js";
import { contents } from "./pages/contents.js";
import { earlierDays, home } from "./pages/home.js";
import { savedGames } from "./pages/saved.js";
import type { Playing } from "./playing.js";
import type { DesignFiles } from "./saving/designs.js";
import { jobActor } from "./threads.js";
/** Every page but a game's: its machine with its effects, and how its input is made. */
export function pagesOf(app: Playing, designs?: DesignFiles) {
  const { saved, runner, names } = app;
  const [learning, editing] = [learningOf(app), editingOf(app, designs)];
  const review = reviewMachine.provide({ actors: { judgeAll: jobActor(runner, "judgeAll") } });

  async function list({ request, problem }: Asked<ListRequest>): Promise<PickerInput> {
    const [listings, today] = [await saved.whole(), dayOf(app.clock.date())];
    const games = names.map(gameCalled);
    if (request.type === "contents") return { ...contents(request.puzzles, listings), problem };
    if (request.type === "saved") return { ...savedGames(listings), problem };
    if (request.type === "days") return { ...earlierDays(games, listings, today), problem };
    return { ...home(games, listings, await learning.syllabus({ listings }), today), problem };
  }

  async function replay({ request: { log: id, step } }: Asked<WatchRequest>): Promise<ReplayInput> {
    const { started, events } = await saved.load(id);
    return {
      log: { started, events },
      id,
      step,
      paused: step !== undefined,
      reviews: true,
    };
  }

  return {
    learning,
    editing,
    sumUp: (log: string) => outcomeOf(app, log),
    machines: {
      picker: pickerMachine,
      replay: replayMachine.provide({ actors: { review } }),
      learn: learning.machine(),
      editor: editing.machine,
    },
    openers: {
      list,
      replay,
      lesson: ({ request }: Asked<LessonRequest>, signal?: AbortSignal) => learning.inputFor(request, signal),
      design: ({ request }: Asked<EditRequest>) => editing.open(request.game, workbenchOf(request).begin()),
    },
  };
}

export type Pages = ReturnType<typeof pagesOf>;
