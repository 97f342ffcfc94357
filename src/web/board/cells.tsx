// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over a canvas cell by cell.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell.
import { useMemo } from "preact/hooks";
import { placeOf } from "../../games/common/grid.js";
import { clamp, range } from "../../games/common/lists.js";
import { percent } from "../../games/common/words.js";
import type { LineClue } from "../../games/contract/look.js";
import { type BoardScene, facesOf } from "./scene.js";
import type { Face } from "./tile.js";
import type { Viewport } from "./viewport.js";

/** A board with more cells than this lists only a square of them around the cursor. */
const MOST_LISTED = 900;
const SIDE = 13;

const LIGHTS = { lit: "lit", target: "settled by the hint", clash: "breaks a rule", pointed: "" };

function stateOf({ sprite, isGiven, isGhost, draft, odds, light }: Face): string {
  const states = [
    sprite.name,
    isGiven && "given",
    isGhost && "supposed",
    draft && `draft: ${draft.name}`,
    odds !== undefined && percent(odds, 0),
    light && LIGHTS[light],
  ];
  return states.filter(Boolean).join(", ");
}

/** A row is drawn again only if one of its names has changed. `first` is its first column, and `start` its first cell. */
const CellRow = ({ row, first, start, names }: { row: number; first: number; start: number; names: string[] }) =>
  useMemo(
    () => (
      <div role="row" aria-rowindex={row + 1}>
        {names.map((name, at) => (
          <div role="gridcell" key={at} id={`cell-${start + at}`} aria-colindex={first + at + 1} aria-label={name} />
        ))}
      </div>
    ),
    [start, `${names}`],
  );

interface GridProps {
  readonly scene: BoardScene;
  readonly viewport: Viewport;
  readonly cursor: number;
  readonly label: string;
}

/** The cells as a screen reader meets them: unseen, each over the place where it is painted. */
export function CellGrid({ scene, viewport: { across, down, cell }, cursor, label }: GridProps) {
  const { picture, look } = scene;
  const [faceOf, [row, column]] = [facesOf(scene), placeOf(picture, cursor)];
  const nameOf = (cell: number) => `${look.labels.cell(picture, cell)}, ${stateOf(faceOf(cell))}`;

  function linesAround(line: number, all: number): number[] {
    const count = picture.cells.length <= MOST_LISTED ? all : Math.min(SIDE, all);
    return range(count).map((step) => step + clamp(line - Math.floor(SIDE / 2), 0, all - count));
  }

  function clueOf(line: number): string {
    const { text, state } = (picture.clues as LineClue[])[line];
    return `${line < picture.height ? "row" : "column"} clue ${text}${state ? `, ${state}` : ""}`;
  }

  const [rows, columns] = [linesAround(row, picture.height), linesAround(column, picture.width)];
  return (
    <>
      <div
        class="cells"
        role="grid"
        tabIndex={0}
        style={{ "--cell": `${cell}px`, translate: `${across.edgeOf(columns[0])}px ${down.edgeOf(rows[0])}px` }}
        aria-label={label}
        aria-rowcount={picture.height}
        aria-colcount={picture.width}
        aria-activedescendant={`cell-${cursor}`}
      >
        {rows.map((each, at) => (
          <CellRow
            key={at}
            row={each}
            first={columns[0]}
            start={each * picture.width + columns[0]}
            names={columns.map((other) => nameOf(each * picture.width + other))}
          />
        ))}
      </div>
      {picture.clues && <p class="unseen" aria-live="polite">{`${clueOf(row)}; ${clueOf(picture.height + column)}`}</p>}
    </>
  );
}
