import { type Play, viewOf } from "../../events/play.js";
import type { Advice } from "../../games/coach.js";
import { kitOf } from "../kits/index.js";
import type { Style } from "../terminal/style.js";
import { clockText } from "../terminal/time.js";
import type { Target } from "./controls.js";
import { type Area, apart, type Row, span, wrap } from "./frame.js";
import type { Mouse } from "./input.js";
import { BoardPane } from "./pane.js";

const MESSAGE_ROWS = 3;
const WHEEL_ROWS = 3;

export interface Staging {
  readonly play: Play;
  readonly ms: number;
  readonly advice?: Advice;
  readonly showsCursor: boolean;
  /** Rows between the board and the message. */
  readonly under?: readonly Row[];
  /** Without one, the game's own note is shown. */
  readonly message?: { readonly text: string; readonly style?: Style };
}

/** What playing, a result and a replay have in common: a title, the board and a message. */
export class Stage {
  readonly pane = new BoardPane();
  #paneTop = 0;
  /** The row at which the rows under the board begin. */
  underTop = 0;

  targetAt({ x, y }: Mouse): Target | undefined {
    return this.pane.targetAt(x, y - this.#paneTop);
  }

  scroll(play: Play, { action }: Mouse): void {
    if (action.startsWith("wheel")) this.pane.move(play.board, action === "wheel-up" ? -WHEEL_ROWS : WHEEL_ROWS, 0);
  }

  title(play: Play, ms: number, counter: string, width: number): Row {
    const { game, started, board } = play;
    const { size, level } = game.rules.category(started.puzzle);
    const about = [...new Set([started.puzzle.name, size, level])].join(" · ");
    const beyond = this.pane.beyond(board);
    const right = [
      span(beyond && `more ${beyond}  `, "dim"),
      span(counter && `${counter}  `),
      span(`${clockText(ms)} `, "bold"),
    ];
    return apart([span(` ${game.title}`, "bold"), span(`  ${about}`, "dim")], right, width);
  }

  draw({ play, ms, advice, showsCursor, under = [], message }: Staging, area: Area): Row[] {
    const { controls } = kitOf(play.game);
    const view = viewOf(play);
    const picture = controls.picture(view, advice);
    const messageRows = area.height >= 12 ? MESSAGE_ROWS : area.height >= 6 ? 1 : 0;
    const room = area.height - 1 - under.length - messageRows;
    const scene = { size: view, picture, leastCellWidth: controls.leastCellWidth, advice, showsCursor };
    const board = this.pane.draw(scene, { width: area.width, height: room });
    // Blank rows are a luxury, taken only where the board leaves room.
    const [over, below] = [2, 1].map((least): Row[] => (room - board.length >= least ? [[]] : []));
    this.#paneTop = 1 + over.length;
    const rows = [this.title(play, ms, picture.counter, area.width), ...over, ...board, ...below];
    this.underTop = rows.length;
    rows.push(...under);

    const { text, style } = message ?? { text: picture.note(this.pane.cursor), style: [] };
    const lines = text.split("\n").flatMap((line) => wrap(line, area.width - 2));
    const left = Math.max(area.height - rows.length, 0);
    const rest = left > 1 ? "... (e shows it all)" : `${lines[0].slice(0, area.width - 10)}... (e)`;
    const shown = lines.length > left ? [...lines.slice(0, Math.max(left - 1, 0)), rest] : lines;
    return [...rows, ...shown.map((line): Row => [{ text: ` ${line}`, style }])];
  }
}
