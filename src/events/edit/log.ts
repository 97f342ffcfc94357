import * as v from "valibot";
import { sizeOfRows } from "../../games/common/grid.js";
import { checkRows, refuse } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { byType, checkedBy, validate, wholeNumber } from "../../games/common/schemas.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import { type Design, DRAWN, UNDRAWN, type Workbench } from "../../games/contract/workbench.js";
import { Appender } from "../store/appender.js";
import { timestamp } from "../store/lines.js";
import type { LogFormat } from "../store/reader.js";
import { readerOf, readLog } from "../store/reader.js";
import type { LogText } from "../store/store.js";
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

const FORMAT: LogFormat<Opened, EditEvent> = {
  version: EDIT_LOG_VERSION,
  header(fields) {
    const { game } = validate(v.looseObject({ game: v.string() }), fields ?? refuse("this is not valid JSON"));
    const header = { type: v.literal("opened"), version: wholeNumber(1), at: timestamp, game: v.string() };
    return validate(v.object({ ...header, design: designSchema(abilityOf(gameCalled(game), "workbench")) }), fields);
  },
  events: ({ game }) => readerOf(eventSchema(abilityOf(gameCalled(game), "workbench"))),
};

/** It throws at any damage. */
export function parseEditLog(text: LogText): EditLog {
  const { header: opened, replay } = readLog(text, FORMAT);
  const [game, events] = [gameCalled(opened.game), [] as EditEvent[]];
  let editing = beginEditing(opened.design);
  const damage = replay((event) => {
    const next = reduceEdit(abilityOf(game, "workbench"), editing, event);
    if (next instanceof Refusal) return next;
    editing = next;
    return void events.push(event);
  });
  if (damage) throw damage;
  return { game, opened, events, editing };
}

/** Keeps an editor's log in a store. If another editor has written to that log, this one goes on in a copy. */
export class EditJournal extends Appender<Opened, EditEvent> {
  constructor(store: LogStore, { opened, events }: EditLog, stored?: StoredLog) {
    super(store, stemOf(opened.game, opened.at), opened, events, stored);
  }

  append(events: readonly EditEvent[]): Promise<void> {
    this.events.push(...events);
    return this.flush();
  }
}
