import * as v from "valibot";
import type { Game } from "../games/game.js";
import { sizeOfRows } from "../games/grid.js";
import { byType, checkedBy, checkRows, linesOf, refuse, validate, wholeNumber } from "../games/input.js";
import { jsonLine } from "../games/json.js";
import { gameNamed } from "../games/read.js";
import { attempt, Refusal } from "../games/refusal.js";
import { type Design, DRAWN, UNDRAWN, type Workbench } from "../games/workbench.js";
import { beginEditing, type EditEvent, type Editing, reduceEdit } from "./editing.js";
import { type LogStore, type StoredLog, stemOf } from "./store.js";

const EDIT_LOG_VERSION = 1;

/** The first event of an editor's log. With it, the log needs nothing else. */
interface Opened {
  readonly type: "opened";
  readonly version: number;
  readonly at: string;
  readonly game: string;
  readonly design: Design;
}

export interface EditLog {
  readonly game: Game;
  readonly opened: Opened;
  readonly events: readonly EditEvent[];
  readonly editing: Editing;
}

export const newEditLog = (game: Game, design: Design, date: Date): EditLog => ({
  game,
  opened: { type: "opened", version: EDIT_LOG_VERSION, at: date.toISOString(), game: game.name, design },
  events: [],
  editing: beginEditing(design),
});

const tally = v.nullable(wholeNumber(0));

const designSchema = (workbench: Workbench): v.GenericSchema<unknown, Design> =>
  v.pipe(
    v.object({
      name: v.string(),
      givens: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty()),
      tallies: v.array(tally),
      quarry: v.array(wholeNumber(0)),
      picture: v.optional(v.array(v.string())),
    }),
    checkedBy(({ givens, tallies, picture }) => {
      const { width, height } = sizeOfRows(givens);
      checkRows("givens", givens, width, workbench.glyphs);
      checkRows("picture", picture ?? [], width, DRAWN + UNDRAWN);
      if (tallies.length !== (workbench.hasTallies ? width + height : 0) || (picture ?? givens).length !== height)
        refuse("the parts of the design differ in size");
    }),
  );

const eventSchema = (workbench: Workbench): v.GenericSchema<unknown, EditEvent> =>
  byType([
    v.object({ type: v.picklist(["given"]), cell: wholeNumber(0), glyph: v.picklist([...workbench.glyphs]) }),
    v.object({ type: v.picklist(["tallied"]), line: wholeNumber(0), tally }),
    v.object({ type: v.picklist(["drawn"]), cell: wholeNumber(0), isDrawn: v.boolean() }),
    v.object({ type: v.picklist(["revised"]), design: designSchema(workbench) }),
    v.object({ type: v.picklist(["undone", "redone"]) }),
    v.object({ type: v.picklist(["saved"]), path: v.string() }),
  ]);

const jsonIn = (text: string): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("this line is not JSON");
  }
};

/** Reads whole lines as far as they are sound, since a kill may have torn the last. It throws if the first line is bad. */
export function parseEditLog(text: string, games: readonly Game[]): EditLog & { soundLines: number } {
  const [first, ...lines] = linesOf(text.slice(0, text.lastIndexOf("\n") + 1));
  const fields = validate(v.looseObject({ game: v.string() }), jsonIn(first?.text ?? ""));
  const game = gameNamed(games, fields.game);
  const { workbench } = game;
  const header = { type: v.literal("opened"), version: wholeNumber(1, EDIT_LOG_VERSION), at: v.string() };
  const opened = validate(v.object({ ...header, game: v.string(), design: designSchema(workbench) }), fields);
  const [schema, events] = [eventSchema(workbench), [] as EditEvent[]];
  let editing = beginEditing(opened.design);
  for (const line of lines) {
    const event = attempt(() => validate(schema, jsonIn(line.text)));
    const next = event instanceof Refusal ? event : reduceEdit(workbench, editing, event);
    if (next instanceof Refusal) break;
    events.push(event as EditEvent);
    editing = next;
  }
  return { game, opened, events, editing, soundLines: (lines[events.length - 1] ?? first).number };
}

/** Keeps an editor's log in a store. If another editor has written to that log, this one goes on in a copy. */
export class EditJournal<Stored extends StoredLog = StoredLog> {
  readonly #store: LogStore<Stored>;
  readonly #opened: Opened;
  readonly #events: EditEvent[];
  #stored: Stored | undefined;
  #written: number;

  constructor(store: LogStore<Stored>, { opened, events }: EditLog, stored?: Stored) {
    this.#store = store;
    this.#opened = opened;
    this.#events = [...events];
    this.#stored = stored;
    this.#written = stored ? events.length : 0;
  }

  /** Where the log is, if all of it is there. */
  get stored(): Stored | undefined {
    return this.#written === this.#events.length ? this.#stored : undefined;
  }

  append(event: EditEvent): void {
    this.#events.push(event);
    const linesFor = (isEmpty: boolean) =>
      (isEmpty ? [this.#opened, ...this.#events] : this.#events.slice(this.#written)).map(jsonLine).join("");
    if (!this.#stored?.append(linesFor)) {
      this.#stored = this.#store.create(stemOf(this.#opened.game, this.#opened.at));
      this.#stored.append(linesFor);
    }
    this.#written = this.#events.length;
  }
}
