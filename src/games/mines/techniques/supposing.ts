import type { Deadline } from "../../common/deadline.js";
import { isOrAre, listOf, plural } from "../../common/words.js";
import type { Frame } from "../../contract/technique.js";
import { groupAround } from "../solver/proofs.js";
import { type Clash, numbersIn, type Refutation, Refuter } from "../solver/refutation.js";
import type { Survey } from "../solver/survey.js";
import {
  type Clue,
  cellsOf,
  clueAt,
  concluding,
  ghostsOf,
  type MinesTechnique,
  nameOf,
  type Step,
  verdictOn,
} from "./step.js";

const SPOTS_COMPARED = 12;
const DEEPEST_CASES = 3;
const MOST_TRIES = 600;

/**
 * Steps for spots that are known to be certain, each by the shortest refutation of the opposite. The spots that no
 * number sees are all alike, so one stands for the rest.
 */
export function supposedSteps(
  technique: MinesTechnique,
  survey: Survey,
  certain: ReadonlyMap<number, boolean>,
  { numbers, usesCount }: { numbers: readonly number[]; usesCount: boolean },
  deadline: Deadline,
): Step[] {
  const unseen = [...certain.keys()].filter((spot) => !survey.isSeen(spot));
  const seen = new Set(numbers.flatMap((spot) => survey.spotsIn(spot, survey.around[spot])));
  const spots = [...unseen.slice(0, 1), ...[...seen].filter((spot) => certain.has(spot))].slice(0, SPOTS_COMPARED);
  const stepFor = (spot: number, refutation?: Refutation): Step => {
    const conclusion = concluding(cellsOf(survey, spot === unseen[0] ? unseen : [spot]), certain.get(spot) === true);
    const used = refutation ? numbersIn(refutation) : usesCount ? numbers : groupAround(survey, spot);
    const clues = new Map(used.map((number) => [number, clueAt(survey, number)]));
    const { minesLeft } = survey;
    const frames = (): Frame[] => {
      const count = usesCount ? `${plural(minesLeft, "mine")} ${isOrAre(minesLeft)} left. ` : "";
      const [first, ...rest] = refutation
        ? framesOf(survey, clues, refutation)
        : [unspelt(survey, clues, spot, !certain.get(spot))];
      const failure = refutation?.cases.length ? "Both cases fail" : "That cannot be";
      const alike = spot === unseen[0] && unseen.length > 1 ? ". Any cell that no number touches is alike" : "";
      const end = { text: `${failure}${alike}, so ${verdictOn(survey, conclusion)}.`, ghosts: ghostsOf(conclusion) };
      return [{ ...first, text: count + first.text }, ...rest, end];
    };
    return {
      technique,
      clues: [...clues.values()],
      ...conclusion,
      usesCount,
      length: refutation ? refutation.links + 1 : Infinity,
      frames,
    };
  };
  const refuter = new Refuter(survey, usesCount, MOST_TRIES, deadline);
  for (let depth = 0; depth <= DEEPEST_CASES; depth++) {
    const found = spots.flatMap((spot) => refuter.refute(spot, !certain.get(spot), depth) ?? []);
    if (found.length > 0) return found.sort((a, b) => a.links - b.links).map((each) => stepFor(each.spot, each));
  }
  return spots.map((spot) => stepFor(spot));
}

type Clues = ReadonlyMap<number, Clue>;

const namesOf = (survey: Survey, clues: readonly Clue[]) => listOf(clues.map((clue) => nameOf(survey, clue)));

/** For a refutation with more cases than anyone could follow. */
function unspelt(survey: Survey, clues: Clues, spot: number, isMine: boolean): Frame {
  const supposed = concluding([survey.cellOf(spot)], isMine);
  const numbers = [...clues.values()];
  return {
    text: `If ${verdictOn(survey, supposed)}, one of ${namesOf(survey, numbers)} fails, however the rest is filled. The cases are too many to list.`,
    ghosts: ghostsOf(supposed),
    clash: numbers.map(({ cell }) => cell),
  };
}

/** The frames of a case stand alone: each has the ghosts of the cases that it lies within, and no others. */
function framesOf(survey: Survey, clues: Clues, refutation: Refutation, within: Frame["ghosts"] = []): Frame[] {
  const { spot, isMine, consequences, clash, cases } = refutation;
  const supposed = concluding([survey.cellOf(spot)], isMine);
  const opening =
    within.length === 0 ? "Suppose" : isMine ? "There are two cases. In the first," : "In the second case,";
  let ghosts = [...within, ...ghostsOf(supposed)];
  const frames: Frame[] = [{ text: `${opening} ${verdictOn(survey, supposed)}.`, lit: [survey.cellOf(spot)], ghosts }];
  for (const { number, spots, areMines } of consequences) {
    const clue = clues.get(number) as Clue;
    const conclusion = concluding(cellsOf(survey, spots), areMines);
    const state = areMines ? "has no cell to spare" : "has all its mines";
    ghosts = [...ghosts, ...ghostsOf(conclusion)];
    frames.push({
      text: `Then ${nameOf(survey, clue)} ${state}, so ${verdictOn(survey, conclusion)}.`,
      lit: [clue.cell],
      ghosts,
    });
  }
  if (!clash) return [...frames, ...cases.flatMap((each) => framesOf(survey, clues, each, ghosts))];
  const numbers = clash.numbers.map((number) => clues.get(number) as Clue);
  const cells = numbers.length > 0 ? numbers.map(({ cell }) => cell) : [survey.cellOf(spot)];
  return [...frames, { text: `But then ${clashText(survey, numbers, clash)}.`, ghosts, clash: cells }];
}

function clashText(survey: Survey, clues: readonly Clue[], { isByCount, hasTooMany, bound = 0, minesLeft = 0 }: Clash) {
  const names = namesOf(survey, clues);
  if (!isByCount) return `${names} has ${hasTooMany ? "too many mines" : "too few cells left for its mines"}`;
  if (minesLeft < 0) return "there are more mines than the board has";
  const left = `${plural(minesLeft, "mine")} ${isOrAre(minesLeft)} left`;
  if (hasTooMany) return `${left}, and ${names} still ${clues.length === 1 ? "needs" : "need"} ${bound}`;
  return `${left}, and ${clues.length > 0 ? `with ${names} ` : ""}there is room for only ${bound}`;
}
