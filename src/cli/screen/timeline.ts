import type { Mark } from "../../app/pages/replay.js";
import { BY_WEIGHT, VERDICT_WORDS } from "../../app/pages/verdicts.js";
import { clamp, range } from "../../games/common/lists.js";
import type { Row } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import { VERDICT_LOOKS } from "../terminal/verdicts.js";

export const TIMELINE_LEGEND = `On the timeline: ${BY_WEIGHT.map((verdict) => `${VERDICT_LOOKS[verdict].mark} ${VERDICT_WORDS[verdict].one}`).join(", ")}. A click there jumps.`;

const barWidth = (steps: number, width: number) => clamp(steps + 1, 1, Math.max(width, 1));

export const firstStepAt = (x: number, steps: number, width: number): number =>
  Math.ceil((x * (steps + 1)) / barWidth(steps, width));

/** Each character stands for some steps, and shows the worst verdict among them. */
export function timelineRow(verdicts: readonly Mark[], step: number, steps: number, width: number): Row {
  const places = barWidth(steps, width);
  const placeOf = (each: number) => Math.floor((each * places) / (steps + 1));
  const worst = new Array<number>(places).fill(-1);
  for (const move of verdicts)
    worst[placeOf(move.step)] = Math.max(worst[placeOf(move.step)], BY_WEIGHT.indexOf(move.verdict));
  return range(places).map((x) => {
    const { mark, style } = VERDICT_LOOKS[BY_WEIGHT[worst[x]]] ?? { mark: "─", style: ["dim"] };
    return x === placeOf(step) ? span(worst[x] > 0 ? mark : "●", "bold", "inverse") : span(mark, ...style);
  });
}
