import type { Play } from "../../events/play/play.js";
import type { Game } from "../../games/contract/game.js";
import type { Illustrator } from "../../games/contract/illustrator.js";
import type { Order } from "../../games/contract/setter.js";
import type { SolveOptions, SolveReport } from "../../games/contract/solve-report.js";
import type { GameTypes } from "../../games/contract/types.js";
import type { ScreenKit } from "../screen/controls.js";
import type { TypedKit } from "../typed/session.js";

/** A game, with all that the terminal needs to show it. Each view is handed the part that it knows. */
export interface Kit<T extends GameTypes = GameTypes> extends TypedKit<T>, ScreenKit<T> {
  readonly game: Game<T>;
  /** How a drill is answered in the typed view, and on a second line what its glyphs mean. */
  readonly typedAnswers: string;
  /** An ID that gives a friend the same board. */
  readonly share?: (play: Play<T>) => string | undefined;
  /** The puzzle as it was played, where that is more than the log begins with. */
  readonly played?: (board: T["board"]) => T["file"] | undefined;
  /** The order for another puzzle of the same kind. */
  readonly orderLike: (puzzle: T["puzzle"]) => Order;
  readonly solve: (puzzle: T["file"], options: SolveOptions) => SolveReport;
  readonly illustrator: () => Promise<Illustrator<T["file"]>>;
}
