/** A puzzle as the code in a link. What a game has once written, it must read for ever. */
export interface LinkCode<F> {
  /** In the letters, digits, `-` and `_` of base64url. It holds no name, and no answer that can be worked out. */
  write(puzzle: F): string;
  /** The puzzle's JSON, less `game` and `name`. The game's schema checks it. */
  read(code: string): object;
}
