import type { EditorPage } from "../../../app/pages/editor.js";
import { capitalised } from "../../../games/common/words.js";
import type { Picture } from "../../../games/contract/look.js";
import { Outlines } from "../../parts/icons.js";
import type { Send } from "./pad.js";

/** In squares. More do not fit on a phone. */
const MOST_DRAWN = 11;

/** The size, the settings and the name, each a button that changes it. A few pieces to find stand for their setting. */
export function FieldList({
  page,
  picture: { pieces = [], sprites },
  send,
}: {
  page: EditorPage;
  picture: Picture;
  send: Send;
}) {
  const areFew = pieces.length > 0 && pieces.map(({ glyphs }) => glyphs).join("").length <= MOST_DRAWN;
  const drawnPieces = pieces.map(({ glyphs, wanted }) => (
    <span key={glyphs}>
      <Outlines squares={[...glyphs].map((glyph) => sprites?.[glyph]?.shapes)} />
      {wanted > 1 && `×${wanted}`}
    </span>
  ));
  return (
    <>
      {page.fields.map(({ name, value }) => {
        const isSetting = name !== "size" && name !== "name";
        return (
          <button
            type="button"
            key={name}
            class={`field is-${isSetting ? "setting" : name}`}
            aria-label={`${capitalised(name)} ${value || "not set"}`}
            onClick={() => send({ type: "change", field: name })}
          >
            <small>{capitalised(name)}</small>{" "}
            {isSetting && areFew ? <b>{drawnPieces}</b> : <strong>{value || "not set"}</strong>}
          </button>
        );
      })}
    </>
  );
}
