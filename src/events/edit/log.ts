import * as v from "valibot";
import { sizeOfRows } from "../../games/common/grid.js";
import { checkRows, linesOf, onLine, refuse } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { byType, checkedBy, validate, wholeNumber } from "../../games/common/schemas.js";
import type { Game } from "../../games/contract/game.js";
import { type Design, DRAWN, UNDRAWN, type Workbench } from "../../games/contract/workbench.js";
import { gameNamed } from "../../games/reading/read.js";
import { Appender } from "../store/appender.js";
import { endsMidLine, eventsIn, jsonIn, NOT_JSON, refuseNewer, timestamp } from "../store/lines.js";
import { type LogStore, type StoredLog, stemOf } from "../store/store.js";
import { beginEditing, type EditEvent, type Editing, reduceEdit } from "./editing.js";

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

/** It throws at any damage. Part of a last line, as a kill can leave, is passed over. */
export function parseEditLog(text: string, games: readonly Game[]): EditLog & { readonly torn: boolean } {
  const [first, ...lines] = linesOf(text);
  const fields = first && jsonIn(first);
  const newer = refuseNewer(fields, EDIT_LOG_VERSION, first);
  if (newer) throw newer;
  const { game, opened } = onLine(first, () => {
    const game = gameNamed(games, validate(v.looseObject({ game: v.string() }), fields ?? refuse(NOT_JSON)).game);
    const header = { type: v.literal("opened"), version: wholeNumber(1), at: timestamp, game: v.string() };
    return { game, opened: validate(v.object({ ...header, design: designSchema(game.workbench) }), fields) };
  });
  let editing = beginEditing(opened.design);
  const events = eventsIn(lines, eventSchema(game.workbench), endsMidLine(text)).map((event, index) => {
    if (event instanceof Refusal) throw event;
    const next = reduceEdit(game.workbench, editing, event);
    editing = next instanceof Refusal ? refuse(`the log has an impossible edit: ${next.message}`, lines[index]) : next;
    return event;
  });
  return { game, opened, events, editing, torn: events.length < lines.length };
}

/** Keeps an editor's log in a store. If another editor has written to that log, this one goes on in a copy. */
export class EditJournal<Stored extends StoredLog = StoredLog> extends Appender<EditEvent, Stored> {
  constructor(store: LogStore<Stored>, { opened, events }: EditLog, stored?: Stored) {
    super(store, stemOf(opened.game, opened.at), { header: opened, events }, stored);
  }

  append(event: EditEvent): void {
    this.events.push(event);
    if (!this.write()) this.copy();
  }
}
