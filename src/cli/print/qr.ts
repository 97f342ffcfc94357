import { encode } from "uqr";
import { BLACK, type Drawing } from "../../games/common/drawing.js";

/** In points: half a millimetre, which an office printer keeps sharp and a phone can read. */
export const QR_MODULE = 1.44;
/** In modules. A scanner needs four blank ones on each side, and the frame of a grid takes one more. */
export const QUIET_ZONE = 5;
/** A longer link would make a code of over 4 cm. */
export const LONGEST_QR_LINK = 520;

/** A QR code, with a module for a cell. It is one path, so that no hairlines show between its modules. */
export function drawQr(text: string): Drawing {
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: 0 });
  const bars = data.flatMap((modules, y) =>
    [...modules.map(Number).join("").matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h${-length}Z`,
    ),
  );
  return { width: size, height: size, shapes: [{ path: bars.join(""), colour: BLACK }] };
}
