const LETTER = /[\p{L}\p{N}]\p{M}*/gu;

/**
 * The first three letters or digits, in upper case. Applying it twice changes nothing, so saved initials stay valid.
 */
export function initialsOf(text: string): string {
  const letters = (from: string) => from.normalize().match(LETTER) ?? [];
  return letters(letters(text.toUpperCase()).join("")).slice(0, 3).join("");
}
