import { playOf } from "../events/play/log.js";
import { dayOf } from "../events/projections/daily.js";
import { fingerprintOf } from "../events/projections/summary.js";
import { refuse } from "../games/common/lines.js";
import { plural } from "../games/common/words.js";
import { gameCalled } from "../games/contract/define.js";
import type { Puzzle } from "../games/contract/types.js";
import type { PickerInput } from "../machines/lobby/picker.js";
import { pickerMachine } from "../machines/lobby/picker.js";
import type { GameRequest, ListRequest, PageRequest, WatchRequest } from "../machines/lobby/requests.js";
import type { ReplayInput } from "../machines/replay/replay.js";
import { replayMachine } from "../machines/replay/replay.js";
import { reviewMachine } from "../machines/replay/review.js";
import { editingOf } from "./editing.js";
import { learningOf } from "./learning/index.js";
import { outcomeOf } from "./outcome.js";
import { collectionOf, contents } from "./pages/contents.js";
import { earlierDays, home } from "./pages/home.js";
import { savedGames } from "./pages/saved.js";
import type { Playing } from "./playing.js";
import { backUp, restore } from "./saving/backup.js";
import type { DesignFiles } from "./saving/designs.js";
import { jobActor } from "./threads.js";
/** What only some shells have. */
export interface Extras {
  /** Where a design goes when the editor saves it. */
  readonly designs?: DesignFiles;
  /** Whether a mark that cycles waits in a drill until the player confirms it, and never counts by itself. */
  readonly confirmsMarks?: boolean;
  /** The puzzles that the home offers, numbered in this order. */
  readonly collection?: () => Promise<readonly Puzzle[]>;
}

/** Every page but a game's: its machine with its effects, and how its input is made. */
export function pagesOf(app: Playing, { designs, collection, confirmsMarks }: Extras) {
  const { saved, runner, names } = app;
  const [learning, editing] = [learningOf(app, { confirmsMarks }), editingOf(app, designs)];
  const review = reviewMachine.provide({ actors: { judgeAll: jobActor(runner, "judgeAll") } });

  async function list(request: ListRequest): Promise<PickerInput> {
    const [listings, today] = [await saved.whole(), dayOf(app.clock.date())];
    const games = names.map(gameCalled);
    if (request.type === "contents") return contents(request.puzzles, listings);
    if (request.type === "saved") return savedGames(listings);
    if (request.type === "days") return earlierDays(games, listings, today);
    const [syllabus, published] = await Promise.all([learning.syllabus({ listings }), collection?.()]);
    const { question, options } = home(games, listings, syllabus, today);
    return { question, options: [...(published ? collectionOf(published, listings) : []), ...options] };
  }

  /** After a game of one of the collection's puzzles: the next of them to solve, if any is left. */
  async function nextAfter(log: string): Promise<GameRequest | undefined> {
    const [{ started }, published = []] = await Promise.all([saved.load(log), collection?.()]);
    const place = published.map(fingerprintOf).indexOf(fingerprintOf(started.puzzle));
    if (place < 0) return undefined;
    const options = collectionOf(published, await saved.whole());
    return [...options.slice(place + 1), ...options.slice(0, place)].find(({ isDone }) => !isDone)?.request;
  }

  /** Keeps the logs of a file or a text, and gives the page that shows what it held. */
  async function bring(bytes: Uint8Array, source: string): Promise<PageRequest> {
    const { puzzles, logs, faults } = await runner("read", { bytes, source, games: names, date: app.clock.date() });
    if (puzzles.length + logs.length === 0) refuse(faults[0] ?? `${source} holds nothing`);
    if (faults.length > 0)
      app.notices.tell(`Error: ${faults[0]}${faults.length > 1 ? ` (and ${faults.length - 1} more)` : ""}`);
    if (puzzles.length > 0)
      return puzzles.length > 1 ? { type: "contents", puzzles } : { type: "visit", puzzle: puzzles[0] };
    const kept = [];
    for (const log of logs) kept.push(await restore(app.store, log));
    if (logs.length === 1 && logs[0].shelf === "logs") {
      const isOver = playOf(await saved.load(kept[0].id)).status !== "playing";
      return isOver ? { type: "watch", log: kept[0].id, step: "end" } : { type: "continue", log: kept[0].id };
    }
    const added = kept.filter(({ isNew }) => isNew).length;
    app.notices.tell(`Restored ${plural(added, "log")}; ${logs.length - added} here already.`);
    return { type: "home" };
  }

  async function replay({ log: id, step }: WatchRequest): Promise<ReplayInput> {
    const { started, events } = await saved.load(id);
    return { log: { started, events }, id, step, paused: step !== undefined, reviews: true };
  }

  return {
    learning,
    editing,
    list,
    nextAfter,
    replay,
    bring,
    backUp: () => backUp(app.store, app.clock.date()),
    sumUp: (log: string) => outcomeOf(app, log),
    machines: {
      picker: pickerMachine,
      replay: replayMachine.provide({ actors: { review } }),
      learn: learning.machine,
      progress: learning.progressPage,
      editor: editing.machine,
    },
  };
}

export type Pages = ReturnType<typeof pagesOf>;
