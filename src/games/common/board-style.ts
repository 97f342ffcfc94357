/** How a printed board is styled. Each function gets text that is already padded, and keeps its width. */
export interface BoardStyle {
  cell(padded: string, glyph: string): string;
  label(padded: string): string;
  count(padded: string): string;
}

const plain = (text: string) => text;

export const PLAIN_STYLE: BoardStyle = { cell: plain, label: plain, count: plain };
