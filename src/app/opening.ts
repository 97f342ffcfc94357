import type { Log } from "../events/play/log.js";
import { branch, newLog, playOf } from "../events/play/log.js";
import { dailyName, dayOf, dayOfDaily, daysBefore } from "../events/projections/daily.js";
import type { Summary } from "../events/projections/summary.js";
import { shortId } from "../events/store/store.js";
import { refuse } from "../games/common/lines.js";
import { quoted } from "../games/common/words.js";
import { gameCalled } from "../games/contract/define.js";
import type { Puzzle } from "../games/contract/types.js";
import type { GameRequest } from "../machines/lobby/requests.js";
import type { SessionInput } from "../machines/session/context.js";
import { messageOf } from "../machines/work.js";
import type { Errand, Ports } from "./ports.js";
import type { SavedGames, WholeListing } from "./saving/saved-games.js";
import { summaries } from "./saving/saved-games.js";
export const freshSeed = (): string => Math.random().toString(36).slice(2, 10);

/** The one way to a game, for every shell. `fail` is told if a puzzle that is already on show turns out unplayable. */
export function opener({ runner, clock }: Ports, saved: SavedGames) {
  const begin = (puzzle: Puzzle): Log => newLog(gameCalled(puzzle.game), puzzle, new Date(clock.date()));
  const inputOf = (log: Log, ticket = saved.open(log)): SessionInput => ({ play: playOf(log), log: ticket });

  async function goOn(log: string): Promise<SessionInput> {
    const ticket = await saved.reopen(log);
    return inputOf(await saved.load(ticket), ticket);
  }

  /** The latest unfinished game of a puzzle. */
  async function begun(
    listings: readonly WholeListing[],
    test: (summary: Summary) => boolean,
  ): Promise<SessionInput | undefined> {
    const found = listings.find(
      ({ summary }) => summary.status === "playing" && summary.origin !== "solver" && test(summary),
    );
    return found && goOn(found.id);
  }

  /** A daily puzzle is made whole before any move, so that everyone gets the same. One that was begun goes on. */
  async function daily({ game, order, day }: GameRequest & { type: "daily" }, errand: Errand): Promise<SessionInput> {
    const today = dayOf(clock.date());
    if (
      day !== undefined &&
      !(dayOfDaily(dailyName(day)) && day <= today && Date.parse(day) > 0 && daysBefore(day, 0) === day)
    )
      refuse(`${quoted(day)} is not today or an earlier day; write it as ${today}`);
    const { rules, setter, title } = gameCalled(game);
    const [seed, usual] = [dailyName(day ?? today), setter?.daily ?? refuse(`${title} has no daily puzzle`)];
    const made = await runner("generate", { game, order: { ...usual, ...order }, seed, index: 1 }, errand);
    const { size, level } = rules.category(made);
    // At another size or level it is not the puzzle that the home offers, and that keeps up a streak.
    const isUsual = Object.entries(order).every(([key, value]) => !value || value === usual[key]);
    const name = isUsual ? seed : `${seed}-${size}-${level}`;
    const left = await begun(await saved.whole(), (summary) => summary.game === game && summary.name === name);
    return left ?? inputOf(begin(await runner("prepare", { ...made, name }, errand)));
  }

  async function open(
    request: GameRequest,
    errand: Errand = {},
    fail = (_problem: string) => {},
  ): Promise<SessionInput> {
    switch (request.type) {
      case "new": {
        const { game, order, seed } = request;
        const log = begin(await runner("deal", { game, order, seed: seed ?? freshSeed() }, errand));
        return inputOf(log, saved.open(log, { isFresh: seed === undefined }));
      }
      case "daily":
        return daily(request, errand);
      case "puzzle":
        return inputOf(begin(await runner("prepare", request.puzzle, errand)));
      case "visit": {
        const listings = await saved.whole();
        const clues = listings.length > 0 && (await summaries()).fingerprintOf(request.puzzle);
        const left = await begun(listings, (summary) => summary.clues === clues);
        if (left) return left;
        const provisional = gameCalled(request.puzzle.game).provisional?.(request.puzzle);
        if (!provisional) return open({ ...request, type: "puzzle" }, errand);
        const prepare = () =>
          runner("prepare", request.puzzle).catch((error) => {
            fail(messageOf(error));
            throw error;
          });
        const { log, ticket } = await saved.openEarly(begin(provisional), prepare);
        return inputOf(log, ticket);
      }
      case "continue":
        return goOn(request.log);
      case "branch": {
        const from = await saved.load(request.log);
        const parent = { id: shortId(saved.idOf(request.log) ?? "unsaved"), step: request.step };
        const log = branch(from, parent, new Date(clock.date()));
        const ticket = saved.open(log);
        // A branch has moves already, and so is saved before it is shown.
        saved.save(ticket, []);
        return inputOf(log, ticket);
      }
      case "again": {
        const { puzzle } = (await saved.load(request.log)).started;
        const order = gameCalled(puzzle.game).setter?.orderLike?.(puzzle) ?? {};
        return open({ type: "new", game: puzzle.game, order }, errand);
      }
    }
  }

  return open;
}
