import { pick, type Random } from "../../common/random.js";
import { chainFrom, pairsAt, SHORT_CHAIN } from "../solver/chains.js";
import { isDecisive } from "../solver/deductions.js";
import { type Survey, UNKNOWN } from "../solver/survey.js";

const MOST_ZEROS = 3;
const MOST_TRIES = 60;
/** Of every hundred cells round the opening, how many get a mine. */
const RIM_DENSITY = 38;

/**
 * Lays mines round a small opening, so that it takes a chain to get any further. Left to chance, only one 30x16 board
 * in fifteen needs a chain anywhere, and one 9x9 board in four hundred. If it finds such a knot, it leaves the opening
 * and its rim proved in the survey, and every other spot unknown.
 */
export function layKnot(survey: Survey, isMine: Uint8Array, start: number, random: Random): boolean {
  const numbers = openAround(survey, start, random);
  const rim = [...new Set(numbers.flatMap((spot) => survey.spotsIn(spot, survey.around[spot])))];
  const redraw = (spots: readonly number[]) => {
    for (const spot of spots) {
      const change = Number(random(100) < RIM_DENSITY) - isMine[spot];
      if (change === 0) continue;
      isMine[spot] += change;
      for (const step of survey.neighbourSteps) survey.need[spot + step] += change;
    }
  };
  redraw(rim);
  for (let tries = 0; tries < MOST_TRIES && numbers.length > 0; tries++) {
    const tooEasy =
      numbers.find((spot) => isDecisive(survey, spot)) ?? numbers.find((spot) => pairsAt(survey, spot).length > 0);
    if (tooEasy === undefined && numbers.some((spot) => chainFrom(survey, spot, SHORT_CHAIN))) {
      for (const spot of rim) survey.prove(spot, isMine[spot] === 1);
      return survey.minesLeft >= 0 && survey.minesLeft <= survey.unknownCount;
    }
    const number = tooEasy ?? pick(numbers, random);
    redraw(survey.spotsIn(number, survey.around[number]));
  }
  return false;
}

/** Opens a short line of zeros from the start, and returns the numbers round them. */
function openAround(survey: Survey, start: number, random: Random): number[] {
  const { state, stride, neighbourSteps } = survey;
  const along = pick([1, -1, stride, -stride], random);
  survey.reset();
  survey.prove(start, false);
  for (let [zeros, zero] = [1 + random(MOST_ZEROS), start]; zeros > 0 && survey.isSafe(zero); zeros--, zero += along)
    for (const step of neighbourSteps) if (state[zero + step] === UNKNOWN) survey.prove(zero + step, false);
  for (const spot of survey.proved) survey.open(spot, 0);
  return survey.numbers;
}
