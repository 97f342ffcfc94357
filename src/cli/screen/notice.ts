import type { AnyActorRef } from "xstate";
import type { NoticePage } from "../../app/pages/lesson.js";
import type { Paragraph } from "../../app/pages/page.js";
import { mainAction, said } from "../../app/pages/page.js";
import type { Area, Row } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import { spanOf } from "../terminal/look.js";
import { blankRows, indented, rowWidth, wrapped } from "./frame.js";
import type { Screen, Surroundings } from "./screen.js";
import { bindingOf } from "./screen.js";

const MOST_WIDTH = 60;

/** A few paragraphs in the middle of an empty screen. */
export function noticeRows(paragraphs: readonly Paragraph[], { width, height }: Area): Row[] {
  const spaced = paragraphs.flatMap((paragraph) => [span(""), spanOf(paragraph)]);
  const rows = wrapped(spaced, Math.min(width - 2, MOST_WIDTH));
  const left = (width - Math.max(...rows.map(rowWidth))) >> 1;
  return [...blankRows(Math.floor((height - rows.length) * 0.4)), ...indented(rows, left)];
}

export const noticeScreen = (
  actor: AnyActorRef,
  { title, message, actions }: NoticePage,
  { area }: Surroundings,
): Screen => ({
  bindings: actions.map(bindingOf(actor)),
  draw: () => noticeRows([said(title, "strong"), ...message], area),
});

const WAITING: NoticePage = {
  title: "Thinking...",
  message: [said("The puzzle is being made ready.")],
  actions: [mainAction("stop", ["escape"], "cancel")],
};

/** For a state that makes or reads something, and takes `cancel`. */
export const waitingScreen = (actor: AnyActorRef, surroundings: Surroundings): Screen =>
  noticeScreen(actor, WAITING, surroundings);
