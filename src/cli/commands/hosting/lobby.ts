import { fromPromise } from "xstate";
import type { Log } from "../../../events/play/log.js";
import type { Play } from "../../../events/play/play.js";
import { Timeline } from "../../../events/play/timeline.js";
import { Refusal } from "../../../games/common/refusal.js";
import type { LearnInput } from "../../../machines/learn/setup.js";
import { scoreText } from "../../../machines/learn/words.js";
import { lobbyMachine } from "../../../machines/lobby/index.js";
import type { LobbyInput } from "../../../machines/lobby/setup.js";
import type { GameRequest } from "../../../machines/opening.js";
import type { Request } from "../../../machines/picker.js";
import { type ReplayInput, replayMachine } from "../../../machines/replay.js";
import { reviewMachine } from "../../../machines/review.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { report } from "../../errors.js";
import { editorScreen } from "../../screen/editor/index.js";
import { GAME_SCREENS } from "../../screen/index.js";
import { LEARN_SCREENS } from "../../screen/learn.js";
import type { SavedLog } from "../../storage/logs.js";
import { notice } from "../../terminal/output.js";
import type { Found } from "../files/puzzles.js";
import { ANY_GAME, findLog } from "../files/saves.js";
import { contents } from "./contents.js";
import { CurrentDesign } from "./current-design.js";
import { CurrentGame } from "./current-game.js";
import { runFullScreen } from "./full-screen.js";
import { home } from "./home.js";
import { thinker } from "./jobs.js";
import { learnInput, learning } from "./learning.js";
import { logFor, type OnShow } from "./opening.js";
import type { ViewOptions } from "./watch.js";

/** What the full screen opens on. With none of these, it is the home. */
export interface Opening {
  readonly log?: Log;
  readonly request?: Request;
  readonly learner?: LearnInput;
  readonly watch?: SavedLog;
  readonly step?: number;
  /** The puzzles of a file, to choose from. */
  readonly puzzles?: readonly (Found | Refusal)[];
}

const cued = (log: Log, step?: number): ReplayInput => ({
  timeline: new Timeline(log),
  step,
  paused: step !== undefined,
  reviews: true,
});

export async function runLobby(opening: Opening, options: ViewOptions): Promise<void> {
  const { log, request, learner = learnInput(), watch, step, puzzles } = opening;
  const troubles: string[] = [];
  const tell = (text: string) => void troubles.push(text);
  const [current, design] = [new CurrentGame(tell), new CurrentDesign(tell)];
  const readable = puzzles?.filter((found): found is Found => !(found instanceof Refusal));
  const unreadable = puzzles?.filter((found) => found instanceof Refusal) ?? [];
  if (readable?.length === 0) throw unreadable[0];
  let [watched, last]: [SavedLog?, Play?] = [watch];
  const onShow = (): OnShow | undefined =>
    watched
      ? { log: watched, id: watched.file.id }
      : current.journal && { log: current.journal.log, id: current.journal.stored?.id };

  const review = reviewMachine.provide({ actors: { judgeAll: thinker.actor("judgeAll") } });
  const machine = lobbyMachine.provide({
    actions: {
      closeDesign: (_, output) => design.close(output).forEach(tell),
      closeLesson(_, { scores }) {
        const score = learner.course && learner.course.type !== "primer" && scoreText(scores);
        if (score) tell(score);
      },
    },
    actors: {
      session: current.session.provide({
        actions: {
          finish(_, { play }) {
            last = play;
          },
        },
      }),
      replay: replayMachine.provide({ actors: { review } }),
      learn: learning(tell),
      editor: design.editor(new CurrentGame(tell)),
      openDesign: fromPromise(async ({ input: { game } }) => design.open(game, game.workbench.begin())),
      readHome: fromPromise(async () => (readable ? contents(readable) : home())),
      openGame: fromPromise<SessionInput, GameRequest>(async ({ input, signal }) => {
        const opened = await logFor(input, onShow(), signal);
        watched = last = undefined;
        return { ...current.open(opened), doesChores: true };
      }),
      openReplay: fromPromise<ReplayInput, { path?: string }>(async ({ input: { path } }) => {
        if (path) watched = findLog(path, ANY_GAME);
        const shown = cued((onShow() as OnShow).log, 0);
        return { ...shown, step: shown.timeline.length };
      }),
    },
  });
  const input: LobbyInput = {
    learner,
    request,
    game: log && { ...current.open(log), doesChores: true },
    replay: watch && cued(watch, step),
  };
  const showing = {
    machine,
    input,
    screens: { ...GAME_SCREENS, ...LEARN_SCREENS, editor: editorScreen },
    standing: troubles,
    waitsForTab: watch !== undefined,
  };
  const { problem } = (await runFullScreen(showing, options)) ?? {};
  for (const line of [...troubles, ...(last ? current.farewell(last) : [])]) notice(line);
  for (const refusal of [...unreadable, ...(problem ? [new Refusal(problem)] : [])]) report(refusal);
}
