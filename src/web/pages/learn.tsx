import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { ActorRefFrom, AnyActorRef } from "xstate";
import { coursesPage } from "../../app/pages/courses.js";
import { drillPage, drillStageOf } from "../../app/pages/drill.js";
import type { NoticePage } from "../../app/pages/lesson.js";
import { lessonPage, lessonStageOf, noticePage } from "../../app/pages/lesson.js";
import type { ListPage } from "../../app/pages/list.js";
import type { Action, BoardPage } from "../../app/pages/page.js";
import { said } from "../../app/pages/page.js";
import { capitalised } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Course } from "../../machines/learn/course.js";
import type { drillMachine } from "../../machines/learn/drill.js";
import type { DrillContext } from "../../machines/learn/drill-setup.js";
import type { LearnActor } from "../../machines/learn/index.js";
import type { Tool } from "../board/tools.js";
import { nameOfTool } from "../board/tools.js";
import { BoardView } from "../parts/board-view.js";
import { Switch } from "../parts/controls.js";
import { PageFrame } from "../parts/frame.js";
import { Icon } from "../parts/icons.js";
import { useKeys } from "../parts/keys.js";
import { Emblem, Meter, Sections } from "./entries.js";
import { Problem } from "./forms.js";

type DrillActor = ActorRefFrom<typeof drillMachine>;

const isDrill = (actor: LearnActor | DrillActor): actor is DrillActor => actor.getSnapshot().machine.id === "drill";
const isLeaving = ({ name }: Action) => name === "leave";

/** How to make the mark that a step of a first lesson asks for, with the tools as they are set. */
function howToMark({ game: name, view, drill, claims }: DrillContext, tap: Tool, hold?: Tool): string {
  const [game, [{ cell, value }]] = [gameCalled(name), drill.cells];
  const reader = abilityOf(game, "claims");
  const commandOf = (tool?: Tool) => (tool && "command" in tool ? tool.command(view, cell) : undefined);
  const marks = (tool?: Tool) => {
    const command = commandOf(tool);
    return command && reader.of(view, command)[0]?.value === value;
  };
  const [tapping, holding] = matchMedia("(pointer: coarse)").matches
    ? ["Tap", "Press and hold"]
    : ["Click", "Right-click"];
  const command = commandOf(tap);
  if (claims[0]?.value === value) return "Press Answer to try this cell, or choose another.";
  if (claims.length > 0 && command && reader.cycles(command)) return `${tapping} it again for ${value}.`;
  if (command && reader.cycles(command)) return `${tapping} a cell ${marks(tap) ? "once" : "twice"} for ${value}.`;
  const word = nameOfTool(marks(tap) || !hold ? tap : hold);
  return `${marks(tap) ? tapping : holding} a cell to ${word === value ? `mark ${value}` : `${word} it`}.`;
}

/** The top bar leads to the list of lessons, so Leave is offered only in a retry, where it leads back to the review. */
function teachingView(
  actor: AnyActorRef,
  page: BoardPage,
  course: Course,
  more?: Partial<ComponentProps<typeof BoardView>>,
) {
  const lessons = (
    <a class="icon-button" href="#/learn" aria-label="All lessons" title="All lessons">
      <Icon name="lessons" />
    </a>
  );
  return (
    <BoardView
      key={`${page.game} ${page.view.width} ${page.view.height}`}
      actor={actor}
      page={{ ...page, actions: page.actions.filter((action) => course.type === "retry" || !isLeaving(action)) }}
      isWordy
      buttons={course.type !== "primer" && lessons}
      {...more}
    />
  );
}

function drillView(actor: DrillActor) {
  const snapshot = actor.getSnapshot();
  const [{ context }, stage] = [snapshot, drillStageOf(snapshot)];
  const { course, index, length = 1 } = context.round;
  // The tools stay while an answer is weighed, so that the page does not jump. Earlier links would push the verdict down.
  const isPlayable = stage === "asking" || stage === "assessing";
  const isLed = course.type === "primer";
  return teachingView(actor, { ...drillPage(stage, context), isPlayable, earlier: [] }, course, {
    start: context.cursor,
    toolHelp: isLed && stage === "asking" ? (tap, hold) => said(howToMark(context, tap, hold), "strong") : undefined,
    children: isLed && <Meter share={(index + Number(stage === "right")) / length} />,
  });
}

function Notice({ actor, page: { title, message, actions } }: { actor: LearnActor; page: NoticePage }) {
  const { course } = actor.getSnapshot().context;
  useKeys((key) => {
    const action = actions.find(({ keys }) => keys.includes(key));
    if (action) (actor as AnyActorRef).send(action.event);
    return action !== undefined;
  });
  return (
    <PageFrame kind="text" title={title}>
      <div class="card ending">
        <Emblem game={"game" in course ? course.game : undefined} icon="restart" />
        <div role="status">
          {message.map(({ text, tone }) => (
            <p key={text} class={tone}>
              {text}
            </p>
          ))}
        </div>
        {actions
          .filter((action) => !isLeaving(action))
          .map(({ name, event }, index) => (
            <button
              type="button"
              key={name}
              class={index === 0 ? "primary" : ""}
              onClick={() => (actor as AnyActorRef).send(event)}
            >
              {capitalised(name)}
            </button>
          ))}
      </div>
    </PageFrame>
  );
}

function CourseList({ page: { title, subtitle, problem, entries, cursor } }: { page: ListPage }) {
  const games = [...new Set(entries.flatMap(({ level, section = "" }) => (level ? section : [])))];
  const [chosen, choose] = useState(games.find((game) => game === entries[cursor].section) ?? games[0]);
  const shown = entries.filter(({ section }) => section === chosen);
  const options = games.map((game) => ({ id: game, name: game }));
  return (
    <PageFrame kind="text" title={title} subtitle={capitalised(subtitle)}>
      <Problem text={problem && capitalised(problem)} />
      <Sections entries={entries.filter(({ level }) => !level)} />
      {games.length > 1 && (
        <Switch label="Whose techniques to list" options={options} chosen={chosen} choose={choose} />
      )}
      <Sections entries={shown} headingOf={({ level = "" }) => `${capitalised(level)} techniques`} />
    </PageFrame>
  );
}

function learnView(actor: LearnActor) {
  const snapshot = actor.getSnapshot();
  const [{ context }, stage] = [snapshot, lessonStageOf(snapshot)];
  if (snapshot.matches("choosing")) return <CourseList page={coursesPage(context)} />;
  if (stage) return teachingView(actor, lessonPage(stage, context), context.course);
  return <Notice actor={actor} page={noticePage(snapshot)} />;
}

/** Lessons and drills are one page, so that the board and the chosen tool stay from one to the next. */
export const LearnPage = ({ actor }: { actor: LearnActor | DrillActor }) =>
  isDrill(actor) ? drillView(actor) : learnView(actor);
