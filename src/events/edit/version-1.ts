import type { Workbench } from "../../games/contract/workbench.js";

type Fields = Record<string, unknown>;

/** A line of a version 1 log as version 2 would write it. The schemas check it afterwards. */
export function upgraded(workbench: Workbench, line: unknown): unknown {
  const { type, tally, design, ...rest } = Object(line) as Fields;
  if (type === "tallied") return { ...rest, type: "clued", clue: tally };
  if (design === undefined) return line;
  const { tallies, quarry, picture, ...same } = Object(design) as Fields;
  const settings = { [Object.keys(workbench.settings)[0]]: quarry };
  return { ...rest, type, design: { ...same, lineClues: tallies, settings, answer: picture } };
}
