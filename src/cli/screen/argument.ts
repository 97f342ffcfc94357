import { type Argument, argumentLines } from "../../games/contract/coach.js";
import type { Frame } from "../../games/contract/technique.js";
import { type Span, span } from "./frame.js";
import type { Binding } from "./screen.js";
import type { Overlay } from "./tiles.js";

/** One link of an argument, ready for a scene. `focus` is the cell to bring into sight. */
export interface DrawnLink {
  readonly overlay: Overlay;
  readonly message: readonly Span[];
  /** The links before it. */
  readonly earlier?: readonly Span[];
  readonly focus?: number;
}

const focusOf = ({ clash, lit, ghosts }: Omit<Frame, "text">) => clash?.[0] ?? lit?.[0] ?? ghosts?.at(-1)?.[0];

export const drawnFrame = ({ text, ...overlay }: Frame): DrawnLink => ({
  overlay,
  message: [span(text)],
  focus: focusOf(overlay),
});

/** The last link also points at the cells that the argument settles. One with no frames is a single link. */
export function drawnLink(argument: Argument & { readonly basis?: readonly number[] }, link: number): DrawnLink {
  const { frames = [], cells, basis } = argument;
  const frame = frames[link] ?? { text: argumentLines(argument).join("\n"), lit: basis };
  const { overlay, message, focus } = drawnFrame(frame);
  const counted = frames.length > 1 ? [span(`${link + 1}/${frames.length}  ${frame.text}`)] : message;
  const earlier = frames.slice(0, link).map(({ text }, index) => span(`${index + 1}/${frames.length}  ${text}`, "dim"));
  if (link + 1 < frames.length) return { overlay, message: counted, earlier, focus };
  return { overlay: { ...overlay, targets: cells }, message: counted, earlier, focus: cells?.[0] ?? focus };
}

export const linkKeys = (step: (type: "nextLink" | "previousLink") => void): Binding => ({
  keys: ["left", ",", "right", "."],
  label: "←→",
  word: "step",
  help: "back and on through the reason; so do , and .",
  run: (key) => step(["left", ","].includes(key) ? "previousLink" : "nextLink"),
});
