import type { ComponentChildren } from "preact";
import type { EditorPage } from "../../../app/pages/editor.js";
import { TAKE_BACK } from "../../../app/pages/editor-keys.js";
import { range } from "../../../games/common/lists.js";
import { capitalised } from "../../../games/common/words.js";
import type { Picture, Sprite } from "../../../games/contract/look.js";
import { spriteOf } from "../../../games/contract/look.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import type { Bench } from "../../../machines/editor/edits.js";
import { mostInLine } from "../../../machines/editor/edits.js";
import { keepFocus } from "../../parts/controls.js";
import { IconButton, Outlines } from "../../parts/icons.js";

export type Send = (event: EditorEvent) => void;

interface PadKey {
  readonly name: string;
  readonly face: ComponentChildren;
  readonly event: EditorEvent;
  readonly sprite?: Sprite;
}

const clueKey = (clue: number | null): PadKey => ({
  name: `${clue ?? "none"}`,
  face: clue ?? "–",
  event: { type: "enterClue", clue, steps: 1 },
});

export const faceOf = ({ shapes, text, ground, name }: Sprite): ComponentChildren =>
  shapes ? <Outlines squares={[shapes]} /> : (text ?? (ground === "open" && name));

const givenKey = (glyph: string, sprite: Sprite): PadKey => ({
  name: sprite.name,
  face: faceOf(sprite),
  event: { type: "enterGiven", glyph, steps: 1 },
  sprite,
});

/** All that can go at the cursor: the numbers of a line's clue, or the game's sprites. Each key moves the cursor on. */
export function Pad({ bench, page, picture, send }: { bench: Bench; page: EditorPage; picture: Picture; send: Send }) {
  const { glyphs, blank } = bench.workbench;
  const keys =
    page.cursor.cell === undefined
      ? [...range(mostInLine(bench) + 1), null].map(clueKey)
      : [...glyphs].map((glyph) => givenKey(glyph, spriteOf(picture, glyph, blank)));
  return (
    <div
      class="pad"
      role="toolbar"
      aria-label={`What goes in ${page.wanted}`}
      style={{ "--keys": Math.ceil((keys.length + 1) / 2) }}
      onMouseDown={keepFocus}
    >
      {keys.map(({ name, face, event, sprite }) => (
        <button
          type="button"
          key={name}
          aria-label={name}
          title={capitalised(name)}
          style={sprite && { background: `var(--${sprite.ground})`, color: `var(--${sprite.ink ?? "ink"})` }}
          onClick={() => send(event)}
        >
          {face}
        </button>
      ))}
      <IconButton icon="backspace" label="Go back and erase" onClick={() => TAKE_BACK.forEach(send)} />
    </div>
  );
}
