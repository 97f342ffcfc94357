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

interface Surface {
  readonly viewport: Viewport;
  readonly touches: () => Touches | undefined;
  readonly height: () => number;
  readonly isCovered: (cell: number) => boolean;
  /** Shows a button that is down, and the progress of a hold. */
  readonly show: (feedback: { pressed?: number; holdAt?: Point }) => void;
  readonly moved: () => void;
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

type Doing =
  | { readonly is: "pressing"; readonly at: Point; readonly since: number; readonly hand: Hand }
  | { readonly is: "painting" | "panning" | "nothing" }
  | { readonly is: "pinching"; readonly cellsPerSpan: number };

/** Turns pointer events into presses, drags, pans and pinches. One that becomes a pan or a pinch makes no move. */
export class Pointers {
  readonly #surface: Surface;
  readonly #fingers = new Map<number, Point>();
  readonly #mouse = newMouse();
  #doing: Doing = { is: "nothing" };
  #buttons = 0;
  #hold: ReturnType<typeof setTimeout> | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  take(event: PointerEvent, at: Point): void {
    const isUp = event.type === "pointerup" || event.type === "pointercancel";
    if (event.pointerType === "mouse") this.#takeMouse(event, at);
    else if (event.type === "pointerdown") this.#fingerDown(event, at);
    else if (this.#fingers.has(event.pointerId)) isUp ? this.#fingerUp(event) : this.#fingerMoved(event.pointerId, at);
  }

  #become(doing: Doing): void {
    if (this.#doing.is === "painting") this.#surface.touches()?.endDrag?.();
    clearTimeout(this.#hold);
    this.#doing = doing;
    this.#surface.show({});
  }

  #press(at: Point, hand: Hand): void {
    const { viewport, touches, height } = this.#surface;
    const [cell, spot] = [viewport.cellAt(at), viewport.spotAt(at)];
    // The labels lie on the left and below, and are no clues.
    const isClue = at.x >= viewport.window.x && at.y < viewport.window.y + viewport.window.height;
    if (cell !== undefined) touches()?.press(cell, hand);
    else if (spot && isClue) touches()?.pressLine?.(spot.row ?? height() + (spot.column ?? 0));
  }

  /** Says whether the pointer is painting, as it is once it has left the cell where it came down. */
  #paint(at: Point): boolean {
    const [doing, { viewport }, touches] = [this.#doing, this.#surface, this.#surface.touches()];
    const [from, cell] = [doing.is === "pressing" ? viewport.cellAt(doing.at) : undefined, viewport.cellAt(at)];
    const isFar = doing.is === "pressing" && Math.hypot(at.x - doing.at.x, at.y - doing.at.y) > 0.6 * viewport.cell;
    if (doing.is === "pressing" && isFar && from !== undefined && cell !== from) {
      this.#become({ is: "painting" });
      touches?.beginDrag?.(from, doing.hand);
    }
    if (this.#doing.is === "painting" && cell !== undefined) touches?.dragTo?.(cell);
    return this.#doing.is === "painting";
  }

  #fingerDown({ pointerId, timeStamp }: PointerEvent, at: Point): void {
    const { viewport, touches, show } = this.#surface;
    this.#fingers.set(pointerId, at);
    const isPinch = this.#fingers.size > 1;
    this.#become(
      isPinch
        ? { is: "pinching", cellsPerSpan: viewport.cell / this.#span() }
        : { is: "pressing", at, since: timeStamp, hand: "first" },
    );
    if (isPinch || viewport.cellAt(at) === undefined || !touches()) return;
    show({ holdAt: at });
    this.#hold = setTimeout(() => {
      navigator.vibrate?.(25);
      const cell = viewport.cellAt(at) as number;
      // A hold that paints has begun its drag, and so can paint a board on which a plain drag pans.
      const paints = touches()?.paints?.("second");
      this.#become({ is: paints ? "painting" : "nothing" });
      paints ? touches()?.beginDrag?.(cell, "second") : touches()?.press(cell, "second");
    }, HOLD_MS);
  }

  #fingerMoved(id: number, at: Point): void {
    const [doing, { viewport, touches, moved }, was] = [this.#doing, this.#surface, this.#middle()];
    this.#fingers.set(id, at);
    const paints =
      doing.is === "painting" || (doing.is === "pressing" && viewport.showsAll && touches()?.paints?.("first"));
    const hasLeft = doing.is === "pressing" && Math.hypot(at.x - doing.at.x, at.y - doing.at.y) > WOBBLE;
    if (paints && hasLeft) clearTimeout(this.#hold);
    if (paints) return void this.#paint(at);
    if (hasLeft) this.#become({ is: "panning" });
    if (this.#doing.is !== "panning" && doing.is !== "pinching") return;
    const now = this.#middle();
    if (doing.is === "pinching") viewport.zoomTo(doing.cellsPerSpan * this.#span(), was);
    viewport.panBy({ x: now.x - was.x, y: now.y - was.y });
    moved();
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
    return Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1);
  }

  /** A second button comes as a move, so each event is compared with the buttons that were down. */
  #takeMouse({ type, buttons: down, ctrlKey, timeStamp }: PointerEvent, at: Point): void {
    // On a Mac, a click with Control is the right button.
    const buttons = ctrlKey && down === 1 ? RIGHT : down;
    if (this.#buttons === 0 && type !== "pointerdown") return;
    const [changed, doing, { touches }] = [this.#buttons ^ buttons, this.#doing, this.#surface];
    const hand = buttons === RIGHT ? "second" : "first";
    const beginsBrush = this.#buttons === 0 && buttons <= RIGHT && touches()?.paints?.(hand);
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
    const { viewport, isCovered, show } = this.#surface;
    const cell = viewport.cellAt(at);
    show({ pressed: this.#buttons & ~RIGHT ? cell : undefined });
    for (const [name, bit] of BUTTONS.filter(([, bit]) => changed & bit)) {
      const outcome = this.#mouse({
        type: `${name}-${this.#buttons & bit ? "down" : "up"}`,
        isOnCovered: cell !== undefined && isCovered(cell),
      });
      if (outcome) this.#press(at, outcome === "uncover" ? "first" : outcome === "chord" ? "middle" : "second");
    }
  }
}
