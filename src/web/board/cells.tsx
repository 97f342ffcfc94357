// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over a canvas cell by cell.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell.
import { Component } from "preact";
import { useMemo } from "preact/hooks";
import { placeOf } from "../../games/common/grid.js";
import { clamp, range } from "../../games/common/lists.js";
import { percent } from "../../games/common/words.js";
import type { LineClue } from "../../games/contract/look.js";
import { spriteOf } from "../../games/contract/look.js";
import type { BoardScene } from "./painter.js";
import { facesOf } from "./painter.js";
import type { Face } from "./tile.js";
import type { Viewport } from "./viewport.js";

/** A board with more cells than this lists only those around the cursor. */
const MOST_LISTED = 900;
const REACH = 6;

export const cellId = (cell: number): string => `cell-${cell}`;

const LIGHTS = { lit: "lit", target: "settled by the hint", clash: "breaks a rule", pointed: "" };

function stateOf(face: Face): string[] {
  const { sprite, isGiven, isGhost, draft, odds, light } = face;
  const states = [
    sprite.name,
    isGiven && "given",
    isGhost && "supposed",
    draft && `draft: ${draft.name}`,
    odds !== undefined && percent(odds, 0),
    light && LIGHTS[light],
  ];
  return states.filter((state): state is string => Boolean(state));
}

/** A row is drawn again only if one of its names has changed. */
class CellRow extends Component<{ row: number; first: number; start: number; names: string }> {
  override shouldComponentUpdate(next: this["props"]): boolean {
    return (["row", "first", "start", "names"] as const).some((key) => next[key] !== this.props[key]);
  }

  render({ row, first, start, names }: this["props"]) {
    return (
      <div role="row" aria-rowindex={row + 1}>
        {names.split("\n").map((name, at) => (
          <div role="gridcell" key={at} id={cellId(start + at)} aria-colindex={first + at + 1} aria-label={name} />
        ))}
      </div>
    );
  }
}

/** The cells as a screen reader meets them: unseen, each over the place where it is painted. */
export function CellGrid({
  scene,
  viewport,
  cursor,
  label,
}: {
  scene: BoardScene;
  viewport: Viewport;
  cursor: number;
  label: string;
}) {
  const { picture, look } = scene;
  const [faceOf, [row, column]] = [facesOf(scene), placeOf(picture, cursor)];
  const around = (at: number, all: number) =>
    picture.cells.length <= MOST_LISTED
      ? range(all)
      : range(Math.min(2 * REACH + 1, all)).map(
          (step) => step + clamp(at - REACH, 0, Math.max(all - 2 * REACH - 1, 0)),
        );
  const [rows, columns] = [around(row, picture.height), around(column, picture.width)];
  const places = useMemo(() => new Map<number, string>(), [picture.width, picture.height, look]);

  function nameOf(cell: number): string {
    const face = faceOf(cell);
    if (!places.has(cell)) places.set(cell, look.labels.cell(picture, cell));
    return `${places.get(cell)}, ${typeof face === "string" ? spriteOf(picture, face, look.blank).name : stateOf(face).join(", ")}`;
  }

  const clueOf = (line: number) => {
    const { text, state } = (picture.clues as LineClue[])[line];
    return `${line < picture.height ? "row" : "column"} clue ${text}${state ? `, ${state}` : ""}`;
  };
  const { cell, window, scroll } = viewport;
  const place = {
    "--cell": `${cell}px`,
    left: `${window.x - scroll.x + columns[0] * cell}px`,
    top: `${window.y - scroll.y + rows[0] * cell}px`,
  };
  return (
    <>
      <div
        class="cells"
        role="grid"
        tabIndex={0}
        style={place}
        aria-label={label}
        aria-rowcount={picture.height}
        aria-colcount={picture.width}
        aria-activedescendant={cellId(cursor)}
      >
        {rows.map((each, at) => (
          <CellRow
            key={at}
            row={each}
            first={columns[0]}
            start={each * picture.width + columns[0]}
            names={columns.map((other) => nameOf(each * picture.width + other)).join("\n")}
          />
        ))}
      </div>
      {picture.clues && <p class="unseen" aria-live="polite">{`${clueOf(row)}; ${clueOf(picture.height + column)}`}</p>}
    </>
  );
}
