import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../../games/common/grid.js";
import { clamp } from "../../../games/common/lists.js";

const ZOOM_STEP = 1.25;
const WHEEL_A_STEP = 100;
const [LEAST_SCALE, MOST_SCALE] = [0.2, 4];
/** A chart opens as large as fits, within these scales. At the first its text is 11 px. */
const [LEAST_OPENING_SCALE, MOST_OPENING_SCALE] = [1, 1.4];
const MARGIN = 16;

type Span = readonly [start: number, end: number];

/** How far to scroll along one axis to show all the spans, or as many as can be shown with the last. */
function shift(spans: readonly Span[], size: number): number {
  const [start, end] = [Math.min(...spans.map(([from]) => from)), Math.max(...spans.map(([, to]) => to))];
  if (start >= 0 && end <= size) return 0;
  const [lastStart, lastEnd] = spans[spans.length - 1];
  return clamp((start + end - size) / 2, lastEnd + MARGIN - size, lastStart - MARGIN);
}

/** Pans and zooms the SVG in a viewport. Panning is scrolling, so the wheel, the keys, touch and scroll bars all work. */
export function usePanZoom(viewport: RefObject<HTMLElement | null>, room: Size, picture: string | undefined) {
  /** The scale that the user chose for each picture. */
  const chosen = useRef(new Map<string | undefined, number>());
  const frame = () => viewport.current as HTMLElement;
  const svg = () => frame().querySelector("svg");

  function fittingScale(): number {
    const { width = 1, height = 1 } = svg()?.viewBox.baseVal ?? {};
    return Math.min((room.width - MARGIN) / width, (room.height - MARGIN) / height);
  }

  function resize(): void {
    const chart = svg();
    const scale = chosen.current.get(picture) ?? clamp(fittingScale(), LEAST_OPENING_SCALE, MOST_OPENING_SCALE);
    if (chart) chart.style.width = `${chart.viewBox.baseVal.width * scale}px`;
  }

  /** Keeps still the point under the pointer, or else the middle. */
  function zoomBy(steps: number, pointer?: MouseEvent): void {
    const chart = svg();
    if (!chart) return;
    const [view, before] = [frame(), chart].map((element) => element.getBoundingClientRect());
    const { x, y } = pointer ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const scale = (before.width / chart.viewBox.baseVal.width) * ZOOM_STEP ** steps;
    chosen.current.set(picture, clamp(scale, LEAST_SCALE, MOST_SCALE));
    resize();
    const after = chart.getBoundingClientRect();
    const growth = after.width / before.width;
    frame().scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  function fit(): void {
    chosen.current.set(picture, fittingScale());
    resize();
  }

  /** Brings parts to the middle, unless they are in view already. Of parts that do not fit together, the last wins. */
  function reveal(parts: readonly Element[]): void {
    const { x, y } = frame().getBoundingClientRect();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const across = boxes.map(({ left, right }): Span => [left - x, right - x]);
    const down = boxes.map(({ top, bottom }): Span => [top - y, bottom - y]);
    if (parts.length > 0) frame().scrollBy(shift(across, frame().clientWidth), shift(down, frame().clientHeight));
  }

  useLayoutEffect(() => {
    resize();
    frame().scrollTo((frame().scrollWidth - frame().clientWidth) / 2, 0);
  }, [picture, room]);

  const handlers = {
    onWheel(event: WheelEvent) {
      // A pinch on a touchpad comes as Ctrl and the wheel, too.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(-event.deltaY / WHEEL_A_STEP, event);
    },
    onPointerDown({ pointerId, pointerType, target }: PointerEvent) {
      if (pointerType === "mouse" && target !== frame()) frame().setPointerCapture(pointerId);
    },
    onPointerMove({ pointerId, movementX, movementY }: PointerEvent) {
      if (frame().hasPointerCapture(pointerId)) frame().scrollBy(-movementX, -movementY);
    },
  };
  return { zoomBy, fit, reveal, handlers };
}
