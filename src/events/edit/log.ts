import * as v from "valibot";
import { sizeOfRows } from "../../games/common/grid.js";
import { checkRows, refuse } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { byType, checkedBy, validate, wholeNumber } from "../../games/common/schemas.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Design, Workbench } from "../../games/contract/workbench.js";
import { DRAWN, UNDRAWN } from "../../games/contract/workbench.js";
import { Appender } from "../store/appender.js";
import { timestamp } from "../store/lines.js";
import type { LogFormat } from "../store/reader.js";
import { readerOf, readLog } from "../store/reader.js";
import type { LogStore, LogText, StoredLog } from "../store/store.js";
import { stemOf } from "../store/store.js";
import type { EditEvent, Editing } from "./editing.js";
import { beginEditing, reduceEdit } from "./editing.js";
import { upgraded } from "./version-1.js";
export const EDIT_LOG_VERSION = 2;

/** The first event of an editor's log. With it, the log needs nothing else. */
interface Opened {
  readonly type: "opened";
  readonly version: number;
  readonly at: string;
  readonly game: string;
  readonly design: Design;
}

/** Version 1 did not date its events. */
type Logged = EditEvent & { readonly at?: string };

export interface EditLog {
  readonly opened: Opened;
  readonly events: readonly Logged[];
  readonly editing: Editing;
}

export const newEditLog = (game: string, design: Design, date: Date): EditLog => ({
  opened: { type: "opened", version: EDIT_LOG_VERSION, at: date.toISOString(), game, design },
  events: [],
  editing: beginEditing(design),
});

export const lastEditedAt = ({ opened, events }: EditLog): number => Date.parse(events.at(-1)?.at ?? opened.at);

export const workbenchOf = ({ game }: { readonly game: string }): Workbench => abilityOf(gameCalled(game), "workbench");

const clue = v.nullable(wholeNumber(0));

const designSchema = (workbench: Workbench): v.GenericSchema<unknown, Design> =>
  v.pipe(
    v.object({
      name: v.string(),
      givens: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty()),
      lineClues: v.array(clue),
      settings: v.object(v.entriesFromList(Object.keys(workbench.settings), v.array(wholeNumber(0)))),
      answer: v.optional(v.array(v.string())),
    }),
    checkedBy(({ givens, lineClues, answer }) => {
      const { width, height } = sizeOfRows(givens);
      checkRows("givens", givens, width, workbench.glyphs);
      checkRows("answer", answer ?? [], width, DRAWN + UNDRAWN);
      if (lineClues.length !== (workbench.lineClue ? width + height : 0) || (answer ?? givens).length !== height)
        refuse("the parts of the design differ in size");
    }),
  );

function eventSchema(workbench: Workbench): v.GenericSchema<unknown, Logged> {
  const [at, cell, design] = [v.optional(timestamp), wholeNumber(0), designSchema(workbench)];
  return byType([
    v.object({ type: v.picklist(["given"]), cell, glyph: v.picklist([...workbench.glyphs]), at }),
    v.object({ type: v.picklist(["clued"]), line: wholeNumber(0), clue, at }),
    v.object({ type: v.picklist(["drawn"]), cell, isDrawn: v.boolean(), joined: v.optional(v.boolean()), at }),
    v.object({ type: v.picklist(["revised"]), design, at }),
    v.object({ type: v.picklist(["undone", "redone", "discarded"]), at }),
    v.object({ type: v.picklist(["saved"]), path: v.string(), inFile: v.optional(design), at }),
  ]);
}

/** Today's schema, which first upgrades the line if its log is of version 1. */
function inVersion<Line>(
  log: Pick<Opened, "game" | "version">,
  schemaOf: (workbench: Workbench) => v.GenericSchema<unknown, Line>,
): v.GenericSchema<unknown, Line> {
  const workbench = workbenchOf(log);
  const upgrade = v.transform((line) => (log.version === 1 ? upgraded(workbench, line) : line));
  return v.pipe(v.unknown(), upgrade, schemaOf(workbench));
}

const HEADER = { type: v.literal("opened"), version: wholeNumber(1), at: timestamp, game: v.string() };

const FORMAT: LogFormat<Opened, Logged> = {
  version: EDIT_LOG_VERSION,
  header(fields) {
    const log = validate(v.object(HEADER), fields ?? refuse("this is not valid JSON"));
    return validate(
      inVersion(log, (workbench) => v.object({ ...HEADER, design: designSchema(workbench) })),
      fields,
    );
  },
  events: (opened) => readerOf(inVersion(opened, eventSchema)),
};

/** Throws a Refusal if any line is damaged. */
export function parseEditLog(text: LogText): EditLog {
  const { header: opened, replay } = readLog(text, FORMAT);
  const [workbench, events] = [workbenchOf(opened), [] as Logged[]];
  let editing = beginEditing(opened.design);
  const damage = replay((event) => {
    const next = reduceEdit(workbench, editing, event);
    if (next instanceof Refusal) return next;
    editing = next;
    return void events.push(event);
  });
  if (damage) throw damage;
  return { opened, events, editing };
}

/** Keeps an editor's log in a store. If another editor has written to that log, this one goes on in a copy. */
export class EditJournal extends Appender<Opened, Logged> {
  constructor(store: LogStore, { opened, events }: EditLog, stored?: StoredLog) {
    super(store, stemOf(opened.game, opened.at), { ...opened, version: EDIT_LOG_VERSION }, events, stored);
  }
}
