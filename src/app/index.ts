import type { Actor, AnyActorLogic } from "xstate";
import { assign, fromPromise } from "xstate";
import { playOf } from "../events/play/log.js";
import type { AnyGame } from "../games/contract/game.js";
import { lobbyChart } from "../machines/lobby/chart.js";
import type { GameRequest } from "../machines/lobby/requests.js";
import { resultMachine } from "../machines/lobby/result.js";
import type { SessionInput } from "../machines/session/context.js";
import { sessionMachine } from "../machines/session/index.js";
import { reportingTo } from "../machines/work.js";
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
    const fail = (problem: string) => reportingTo(self)({ type: "fail", problem });
    return { ...(await open(input, { signal }, fail)), doesChores: true };
  });

  const play: Playing = { ...ports, saved, open, session, openGame };

  let loading: Promise<Pages> | undefined;
  /** Everything but play, which is loaded when it is first wanted. */
  function pages(): Promise<Pages> {
    loading ??= Promise.all([import("./everything.js"), loadGames?.()]).then(([{ pagesOf }]) => pagesOf(play, extras));
    loading.catch(() => {
      loading = undefined;
    });
    return loading;
  }

  /** A page's machine comes with its code, and joins the lobby just before it is invoked. */
  const opening = <Name extends keyof Pages["openers"]>(name: Name) =>
    fromPromise(async ({ input, signal, self }) => {
      const { machines, openers } = await pages();
      const { actors } = (self._parent as Actor<typeof lobbyChart>).logic.implementations;
      Object.assign(actors, machines);
      return openers[name](input as never, signal);
    }) as AnyActorLogic;

  const lobby = lobbyChart.provide({
    actors: {
      session,
      openGame,
      result: resultMachine.provide({
        actors: { sumUp: fromPromise(async ({ input }) => (await pages()).sumUp(input)) },
      }),
      openResult: fromPromise(async ({ input: { request, problem } }) => ({
        log: request.log,
        play: playOf(await saved.load(request.log)),
        problem,
      })),
      openList: opening("list"),
      openReplay: opening("replay"),
      openLesson: opening("lesson"),
      openProgress: opening("progress"),
      openDesign: opening("design"),
    },
  });

  return { ...play, lobby, pages };
}

export type App = ReturnType<typeof createApp>;
