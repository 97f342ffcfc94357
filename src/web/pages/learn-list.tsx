import { useState } from "preact/hooks";
import type { CourseEntry, CoursesPage } from "../../app/pages/courses.js";
import { groupBy } from "../../games/common/lists.js";
import { capitalised } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import { addressOf } from "../address.js";
import { PageFrame } from "../parts/frame.js";
import { Icon, Outlines } from "../parts/icons.js";
import { useShell } from "../shell.js";
/** A share of a whole, which the words beside it say too. */
export const Meter = ({ share }: { share: number }) => (
  <span class="meter" aria-hidden="true">
    <span style={{ width: `${share * 100}%` }} />
  </span>
);

export const GameEmblem = ({ game }: { game?: string }) => (
  <span class="emblem">{game ? <Outlines squares={[gameCalled(game).look.emblem]} /> : <Icon name="restart" />}</span>
);

/** A link to a course, with how the player stands with it. */
function CourseLink({ entry: { course, name, title, about, note, state, success } }: { entry: CourseEntry }) {
  const { app } = useShell();
  return (
    <a class="entry" href={addressOf({ type: "learn", course: name }, app)} title={about}>
      <GameEmblem game={"game" in course ? course.game : undefined} />
      <span>
        <b>{title}</b>
        <small>{capitalised(note || about)}</small>
        {typeof success === "number" && <Meter share={success} />}
      </span>
      {state === "due" && <span class="badge">Due</span>}
      {state === "done" && (
        <span class="done">
          <Icon name="check" />
        </span>
      )}
    </a>
  );
}

export const Sections = ({ entries, by }: { entries: readonly CourseEntry[]; by(entry: CourseEntry): string }) => (
  <>
    {[...groupBy(entries, by)].map(([heading, own]) => (
      <section key={heading}>
        <h2>{heading}</h2>
        <div class="entries">
          {own.map((entry) => (
            <CourseLink key={entry.name} entry={entry} />
          ))}
        </div>
      </section>
    ))}
  </>
);

export function CourseList({ page: { title, subtitle, problem, entries, cursor } }: { page: CoursesPage }) {
  const techniques = groupBy(
    entries.filter(({ level }) => level),
    ({ section }) => section,
  );
  const [chosen, choose] = useState(entries[cursor].section);
  const shown = techniques.get(chosen) ?? [...techniques.values()][0] ?? [];
  return (
    <PageFrame kind="text" title={title} subtitle={capitalised(subtitle)}>
      {problem && (
        <p class="problem" role="alert">
          {capitalised(problem)}
        </p>
      )}
      <Sections entries={entries.filter(({ level }) => !level)} by={({ section }) => section} />
      {techniques.size > 1 && (
        <div class="tools" role="toolbar" aria-label="Whose techniques to list">
          {[...techniques].map(([game, own]) => (
            <button type="button" key={game} aria-pressed={own === shown} onClick={() => choose(game)}>
              {game}
            </button>
          ))}
        </div>
      )}
      <Sections entries={shown} by={({ level }) => `${capitalised(level ?? "")} techniques`} />
    </PageFrame>
  );
}
