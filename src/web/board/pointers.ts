import { sum } from "../../games/common/lists.js";
import { newMouse } from "../../machines/mouse.js";
import type { Point, Viewport } from "./viewport.js";

/** A tap or the left button is `first`, and a hold or the right button `second`. */
export type Hand = "first" | "second" | "middle";

/** What the fingers and the mouse come to. */
export interface Touches {
  press(cell: number, hand: Hand): void;
  pressLine?(line: number): void;
  /** Whether a drag with this hand paints. If so, it is told where that begins, passes and ends. */
  paints?(hand: Hand): boolean;
  beginDrag?(cell: number, hand: Hand): void;
  dragTo?(cell: number): void;
  endDrag?(): void;
}

/** A press between these two is neither a tap nor a hold, so that a hold cut a little short uncovers nothing. */
const LONGEST_TAP_MS = 280;
export const HOLD_MS = 380;
/** How far a finger may wobble and still be tapping. */
const WOBBLE = 10;

const RIGHT = 2;
const BUTTONS = [
  ["left", 1],
  ["right", RIGHT],
  ["middle", 4],
] as const;

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

type Doing =
  | { readonly is: "pressing"; readonly at: Point; readonly since: number; readonly hand: Hand }
  | { readonly is: "painting" | "panning" | "nothing" }
  | { readonly is: "pinching"; readonly cellsPerSpan: number };

/** Turns pointer events into presses, drags, pans and pinches. One that becomes a pan or a pinch makes no move. */
export class Pointers {
  /** The board gives these anew each time that it is drawn. */
  touches: Touches | undefined;
  isCovered = (_cell: number) => false;
  /** The cell that a button is down on, and the place of a hold that is under way. */
  feedback: { pressed?: number; holdAt?: Point } = {};
  readonly #viewport: Viewport;
  readonly #redraw: () => void;
  readonly #fingers = new Map<number, Point>();
  readonly #mouse = newMouse();
  #doing: Doing = { is: "nothing" };
  #buttons = 0;
  #hold: ReturnType<typeof setTimeout> | undefined;

  constructor(viewport: Viewport, redraw: () => void) {
    [this.#viewport, this.#redraw] = [viewport, redraw];
  }

  take(event: PointerEvent, at: Point): void {
    const isUp = event.type === "pointerup" || event.type === "pointercancel";
    if (event.pointerType === "mouse") this.#takeMouse(event, at);
    else if (event.type === "pointerdown") this.#fingerDown(event, at);
    else if (this.#fingers.has(event.pointerId)) isUp ? this.#fingerUp(event) : this.#fingerMoved(event.pointerId, at);
  }

  #show(feedback: this["feedback"]): void {
    if (feedback.pressed !== this.feedback.pressed || feedback.holdAt !== this.feedback.holdAt) this.#redraw();
    this.feedback = feedback;
  }

  #become(doing: Doing): void {
    if (this.#doing.is === "painting") this.touches?.endDrag?.();
    clearTimeout(this.#hold);
    this.#doing = doing;
    this.#show({});
  }

  #press(at: Point, hand: Hand): void {
    const [cell, line] = [this.#viewport.cellAt(at), this.#viewport.clueAt(at)];
    if (cell !== undefined) this.touches?.press(cell, hand);
    else if (line !== undefined) this.touches?.pressLine?.(line);
  }

  #beginPainting(cell: number, hand: Hand): void {
    this.#become({ is: "painting" });
    this.touches?.beginDrag?.(cell, hand);
  }

  /** A pointer with a brush begins to paint once it has left the cell where it came down. */
  #paint(at: Point): void {
    const [doing, viewport, cell] = [this.#doing, this.#viewport, this.#viewport.cellAt(at)];
    if (doing.is === "pressing" && distance(at, doing.at) > 0.6 * viewport.cell) {
      const from = viewport.cellAt(doing.at);
      if (from !== undefined && from !== cell) this.#beginPainting(from, doing.hand);
    }
    if (this.#doing.is === "painting" && cell !== undefined) this.touches?.dragTo?.(cell);
  }

  #fingerDown({ pointerId, timeStamp }: PointerEvent, at: Point): void {
    this.#fingers.set(pointerId, at);
    if (this.#fingers.size > 1)
      return void this.#become({ is: "pinching", cellsPerSpan: this.#viewport.cell / this.#span() });
    this.#become({ is: "pressing", at, since: timeStamp, hand: "first" });
    const cell = this.#viewport.cellAt(at);
    if (cell === undefined || !this.touches) return;
    this.#show({ holdAt: at });
    this.#hold = setTimeout(() => {
      navigator.vibrate?.(25);
      // A hold that paints has begun its drag, and so can paint a board on which a plain drag pans.
      if (this.touches?.paints?.("second")) return this.#beginPainting(cell, "second");
      this.#become({ is: "nothing" });
      this.touches?.press(cell, "second");
    }, HOLD_MS);
  }

  #fingerMoved(id: number, at: Point): void {
    const [doing, viewport, was] = [this.#doing, this.#viewport, this.#middle()];
    this.#fingers.set(id, at);
    const paints =
      doing.is === "painting" || (doing.is === "pressing" && viewport.showsAll && this.touches?.paints?.("first"));
    const hasLeft = doing.is === "pressing" && distance(at, doing.at) > WOBBLE;
    if (paints && hasLeft) clearTimeout(this.#hold);
    if (paints) return void this.#paint(at);
    if (hasLeft) this.#become({ is: "panning" });
    if (this.#doing.is !== "panning" && doing.is !== "pinching") return;
    const now = this.#middle();
    if (doing.is === "pinching") viewport.zoomTo(doing.cellsPerSpan * this.#span(), was);
    viewport.panBy({ x: now.x - was.x, y: now.y - was.y });
    this.#redraw();
  }

  #fingerUp({ pointerId, type, timeStamp }: PointerEvent): void {
    const doing = this.#doing;
    this.#fingers.delete(pointerId);
    this.#become({ is: this.#fingers.size > 0 ? "panning" : "nothing" });
    if (doing.is === "pressing" && type === "pointerup" && timeStamp - doing.since < LONGEST_TAP_MS)
      this.#press(doing.at, "first");
  }

  #middle(): Point {
    const fingers = [...this.#fingers.values()];
    return { x: sum(fingers.map(({ x }) => x)) / fingers.length, y: sum(fingers.map(({ y }) => y)) / fingers.length };
  }

  #span(): number {
    const [one, other] = this.#fingers.values();
    return Math.max(distance(one, other), 1);
  }

  /** A second button comes as a move, so each event is compared with the buttons that were down. */
  #takeMouse({ type, buttons: down, ctrlKey, timeStamp }: PointerEvent, at: Point): void {
    // On a Mac, a click with Control is the right button.
    const buttons = ctrlKey && down === 1 ? RIGHT : down;
    if (this.#buttons === 0 && type !== "pointerdown") return;
    const [changed, doing] = [this.#buttons ^ buttons, this.#doing];
    const hand = buttons === RIGHT ? "second" : "first";
    const beginsBrush = this.#buttons === 0 && buttons <= RIGHT && this.touches?.paints?.(hand);
    this.#buttons = buttons;
    if (beginsBrush) this.#become({ is: "pressing", at, since: timeStamp, hand });
    else if (doing.is !== "pressing" && doing.is !== "painting") this.#takeButtons(changed, at);
    else if (buttons !== 0) this.#paint(at);
    else {
      this.#become({ is: "nothing" });
      if (doing.is === "pressing") this.#press(doing.at, doing.hand);
    }
  }

  /** With no brush, the buttons work as Minesweeper's always have. The chart that reads replays knows how. */
  #takeButtons(changed: number, at: Point): void {
    const cell = this.#viewport.cellAt(at);
    this.#show({ pressed: this.#buttons & ~RIGHT ? cell : undefined });
    for (const [name, bit] of BUTTONS.filter(([, bit]) => changed & bit)) {
      const outcome = this.#mouse({
        type: `${name}-${this.#buttons & bit ? "down" : "up"}`,
        isOnCovered: cell !== undefined && this.isCovered(cell),
      });
      if (outcome) this.#press(at, outcome === "uncover" ? "first" : outcome === "chord" ? "middle" : "second");
    }
  }
}
