import type { Path } from "../../games/common/drawing.js";

/** Strokes on a square of 24, by the names of the actions and the buttons that they stand for. */
const STROKES = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  "back, leap back": "M15 5l-7 7 7 7",
  "on, leap on": "M9 5l7 7-7 7",
  "undo, take it back": "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  "hint, practise": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  "help, why": "M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2.5M12 17v.1M12 3a9 9 0 100 18 9 9 0 000-18",
  "check, accept": "M5 13l4 4L19 7",
  odds: "M19 5L5 19M7 5a2 2 0 100 4 2 2 0 000-4M17 15a2 2 0 100 4 2 2 0 000-4",
  pause: "M8 5v14M16 5v14",
  "play, take over, play it, go on, play on": "M7 4l12 8-12 8z",
  "hide, leave, close, stop": "M6 6l12 12M18 6L6 18",
  more: "M5 12h.1M12 12h.1M19 12h.1M5 11.5v1M12 11.5v1M19 11.5v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  "bookmark, return": "M7 3h10v18l-5-4-5 4z",
  "restart, start, retry": "M4 4v6h6M4.5 10A8 8 0 114 14",
  "give up": "M6 21V4h12l-3 4 3 4H6",
  "review, previous guess, show, key move, next guess": "M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5",
  summary: "M5 20v-7M12 20V4M19 20V9",
  lessons: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  "skip, drills": "M5 5l8 7-8 7M18 5v14",
  statecharts: "M3 4h9v6H3zM12 14h9v6h-9zM12 7h5v7M6 10v7h6",
  "plus, faster, another": "M12 5v14M5 12h14",
  "minus, slower": "M5 12h14",
};

export const ICONS: Record<string, string> = Object.fromEntries(
  Object.entries(STROKES).flatMap(([names, path]) => names.split(", ").map((name) => [name, path])),
);

export function Icon({ name }: { name: string }) {
  const path = ICONS[name];
  return path ? (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  ) : null;
}

export const IconButton = ({ icon, label, onClick }: { icon: string; label: string; onClick(): void }) => (
  <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
    <Icon name={icon} />
  </button>
);

/** A game's outlines in a row of unit squares, in the colour of the text around them. */
export const Outlines = ({ squares }: { squares: readonly (readonly Path[] | undefined)[] }) => (
  <svg
    class="outlines"
    viewBox={`0 0 ${squares.length} 1`}
    style={{ aspectRatio: `${squares.length}` }}
    aria-hidden="true"
  >
    {squares.flatMap((shapes = [], at) =>
      shapes.map(({ path, weight }) => (
        <path
          key={`${at} ${path}`}
          d={path}
          transform={`translate(${at})`}
          class={weight ? "stroked" : ""}
          stroke-width={weight}
        />
      )),
    )}
  </svg>
);
