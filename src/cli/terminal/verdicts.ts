import type { Verdict } from "../../games/contract/coach.js";
import type { Style } from "../../games/contract/terminal.js";

/** The marks tell the verdicts apart without colour. */
export const VERDICT_LOOKS: Record<Verdict, { mark: string; style: Style }> = {
  proved: { mark: "━", style: ["green"] },
  "forced-guess": { mark: "~", style: ["cyan", "bold"] },
  "needless-guess": { mark: "?", style: ["magenta", "bold"] },
  "follow-on": { mark: "┄", style: ["red"] },
  slip: { mark: "┄", style: ["dim"] },
  trial: { mark: "┄", style: ["dim"] },
  blunder: { mark: "!", style: ["red", "bold"] },
};
