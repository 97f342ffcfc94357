import { assign, fromPromise } from "xstate";
import { playOf } from "../events/play/log.js";
import { refuse } from "../games/common/lines.js";
import type { AnyGame } from "../games/contract/game.js";
import { lobbyChart } from "../machines/lobby/chart.js";
import type { GameRequest } from "../machines/lobby/requests.js";
import { resultMachine } from "../machines/lobby/result.js";
import type { SessionInput } from "../machines/session/context.js";
import { sessionMachine } from "../machines/session/index.js";
import { reportingTo, standIn } from "../machines/work.js";
import type { Extras, Pages } from "./everything.js";
import { opener } from "./opening.js";
import type { Playing } from "./playing.js";
import type { Clock, Ports, Runner, Store } from "./ports.js";
import { Notices } from "./saving/notices.js";
import { SavedGames } from "./saving/saved-games.js";
import { jobActor } from "./threads.js";
export interface AppOptions extends Extras {
  /** Each is defined by the time that it is played. */
  readonly games: readonly Pick<AnyGame, "name">[];
  readonly store: Store;
  readonly runner: Runner;
  readonly clock: Clock;
  /** Where a game is loaded in parts, this defines the whole of each. Every page but play waits for it. */
  readonly loadGames?: () => Promise<unknown>;
}

/** All that the program does, with no terminal and no browser: the machines, given their effects. */
export function createApp({ games, store, runner, clock, loadGames, ...extras }: AppOptions) {
  const ports: Ports = { names: games.map(({ name }) => name), store, runner, clock, notices: new Notices() };
  const saved = new SavedGames(ports);
  const open = opener(ports, saved);

  const session = sessionMachine.provide({
    actors: { advise: jobActor(runner, "advise"), decide: jobActor(runner, "decide") },
    actions: {
      readClock: assign({ now: () => clock.now() }),
      save: ({ context: { log } }, { events }) => log && saved.save(log, events),
    },
  });

  /** Outside the typed games, a formality at the end is done for the player. */
  const openGame = fromPromise<SessionInput, GameRequest>(async ({ input, signal, self }) => {
    if (!["visit", "continue", "branch"].includes(input.type)) await loadGames?.();
    const next = input.type === "again" && extras.collection && (await (await pages()).nextAfter(input.log));
    const fail = (problem: string) => reportingTo(self)({ type: "fail", problem });
    return { ...(await open(next || input, { signal }, fail)), doesChores: true };
  });

  const play: Playing = { ...ports, saved, open, session, openGame };

  let loaded: Pages | undefined;
  /** Everything but play, which is loaded when it is first wanted. */
  async function pages(): Promise<Pages> {
    const [{ pagesOf }] = await Promise.all([import("./everything.js"), loadGames?.()]);
    loaded ??= pagesOf(play, extras);
    return loaded;
  }

  /** The lobby invokes a page's machine only after the actor that opens that page, which has loaded it. */
  const machineOf = (name: keyof Pages["machines"]) =>
    standIn(() => loaded?.machines[name] ?? refuse(`the ${name} is not loaded yet; wait for pages() first`));

  const lobby = lobbyChart.provide({
    actors: {
      session,
      openGame,
      result: resultMachine.provide({
        actors: { sumUp: fromPromise(async ({ input }) => (await pages()).sumUp(input)) },
      }),
      openResult: fromPromise(async ({ input: { log } }) => ({ log, play: playOf(await saved.load(log)) })),
      picker: machineOf("picker"),
      openList: fromPromise(async ({ input }) => (await pages()).list(input)),
      replay: machineOf("replay"),
      openReplay: fromPromise(async ({ input }) => (await pages()).replay(input)),
      learn: machineOf("learn"),
      openLesson: fromPromise(async ({ input, signal }) => (await pages()).learning.inputFor(input, signal)),
      progress: machineOf("progress"),
      openProgress: fromPromise(async ({ signal }) => (await pages()).learning.progress({ signal })),
      editor: machineOf("editor"),
      openDesign: fromPromise(async ({ input, signal }) => (await pages()).editing.openBlank(input.game, signal)),
    },
  });

  return { ...play, lobby, pages };
}

export type App = ReturnType<typeof createApp>;
