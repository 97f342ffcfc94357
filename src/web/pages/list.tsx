import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ActorRefFrom } from "xstate";
import { dayOf } from "../../events/projections/daily.js";
import { groupBy } from "../../games/common/lists.js";
import { capitalised } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { Order } from "../../games/contract/setter.js";
import type { Option, pickerMachine } from "../../machines/lobby/picker.js";
import { messageOf } from "../../machines/work.js";
import { addressOf } from "../address.js";
import { PageFrame, Sheet } from "../parts/frame.js";
import { Icon, Outlines } from "../parts/icons.js";
import { download } from "../parts/share.js";
import { useShell } from "../shell.js";
import { useLongList } from "./long-list.js";

/** An option is a link where it has an address, so that it can be kept or opened in another tab. */
function Choice({ option, children, class: name }: { option: Option; class: string; children: ComponentChildren }) {
  const { app, go } = useShell();
  const href = addressOf(option.request, app);
  return href ? (
    <a class={name} href={href}>
      {children}
    </a>
  ) : (
    <button type="button" class={name} onClick={() => go(option.request)}>
      {children}
    </button>
  );
}

const Emblem = ({ game }: { game?: string }) => (
  <span class="emblem">{game ? <Outlines squares={[gameCalled(game).look.emblem]} /> : <Icon name="on" />}</span>
);

const Entry = ({ option }: { option: Option }) => (
  <Choice option={option} class="entry">
    <Emblem game={option.game} />
    <span>
      <b>{option.label}</b>
      {option.note && <small>{option.note}</small>}
    </span>
    {option.isDone && (
      <span class="done">
        <Icon name="check" />
      </span>
    )}
  </Choice>
);

const Numbered = ({ option }: { option: Option }) => (
  <Choice option={option} class={option.isDone ? "number is-done" : "number"}>
    <b>
      {option.label}
      {option.isDone && " ✓"}
    </b>
    <small>{option.note}</small>
  </Choice>
);

const OTHER_SIZE = "other";

/** The size and the level that were last chosen for a game. A browser that will not keep them starts afresh. */
function useLastChoice(game: string) {
  const key = `battlesweeper ${game}`;
  const quietly = <Result,>(work: () => Result) => {
    try {
      return work();
    } catch {
      return undefined;
    }
  };
  const [chosen, choose] = useState<Record<string, string | undefined>>(
    () => quietly(() => JSON.parse(localStorage[key])) ?? {},
  );
  const change = (field: string) => (event: Event) => {
    const next = { ...chosen, [field]: (event.currentTarget as HTMLInputElement).value };
    choose(next);
    quietly(() => localStorage.setItem(key, JSON.stringify(next)));
  };
  return [chosen, change] as const;
}

function NewGame({ game, lesson }: { game: Game; lesson?: Option }) {
  const { go } = useShell();
  const [chosen, change] = useLastChoice(game.name);
  const { sizes = [], levels = [], options } = game.setter ?? {};
  const orderIn = (choices: readonly { label: string; order: Order }[], label?: string) =>
    (choices.find((each) => each.label === label) ?? choices[0])?.order;
  const size = chosen.size === OTHER_SIZE ? { size: chosen.typed } : orderIn(sizes, chosen.size);

  function play(event: Event): void {
    event.preventDefault();
    go({ type: "new", game: game.name, order: { ...size, ...orderIn(levels, chosen.level) } });
  }

  const select = (field: string, labels: string[]) =>
    labels.length > 0 && (
      <label>
        {capitalised(field)}
        <select onChange={change(field)}>
          {labels.map((label) => (
            <option key={label} value={label} selected={label === chosen[field]}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  return (
    <form class="card" aria-label={`New ${game.title} game`} onSubmit={play}>
      <h3>
        <Emblem game={game.name} />
        {game.title}
      </h3>
      <div class="row">
        {select("size", [...sizes.map(({ label }) => label), ...(options?.size ? [OTHER_SIZE] : [])])}
        {select(
          "level",
          levels.map(({ label }) => label),
        )}
      </div>
      {chosen.size === OTHER_SIZE && (
        <label>
          {capitalised(options?.size?.help ?? "")}
          <input required value={chosen.typed} onInput={change("typed")} autocapitalize="off" />
        </label>
      )}
      <div class="row">
        <button type="submit" class={lesson ? "" : "primary"} aria-label={`Play ${game.title}`}>
          Play
        </button>
        {lesson && (
          <Choice option={lesson} class="button primary">
            Learn to play<span class="unseen"> {game.title}</span>
          </Choice>
        )}
      </div>
    </form>
  );
}

/** Opening a puzzle from elsewhere, and keeping everything safe. */
function Files() {
  const { app, bring } = useShell();
  const [isOpening, setOpening] = useState(false);
  const text = useRef<HTMLTextAreaElement>(null);

  function open(content: Blob | undefined, source: string): void {
    setOpening(false);
    if (content) void bring(content, source);
  }

  const backUp = () =>
    app
      .pages()
      .then((pages) => pages.backUp())
      .then(
        (lines) => download(`battlesweeper-${dayOf(app.clock.date())}.jsonl`, lines),
        (error) => app.notices.tell(`Error: ${messageOf(error)}`),
      );

  const entry = (icon: string, label: string, note: string, onClick: () => void) => (
    <button type="button" class="entry" onClick={onClick}>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <span>
        <b>{label}</b>
        <small>{note}</small>
      </span>
    </button>
  );
  return (
    <section>
      <h2>Files</h2>
      <div class="entries">
        {entry("plus", "Open", "a link, a board, a replay or a backup", () => setOpening(true))}
        {entry("share", "Back up", "all your games and practice, in one file", backUp)}
      </div>
      {isOpening && (
        <Sheet title="Open" onClose={() => setOpening(false)}>
          <label>
            Paste a link or a board
            <textarea ref={text} rows={6} spellcheck={false} autocapitalize="off" />
          </label>
          <button type="button" class="primary" onClick={() => open(new Blob([text.current?.value ?? ""]), "the text")}>
            Open the text
          </button>
          <label>
            Or choose a file. A backup is merged with what is here.
            <input type="file" onChange={({ currentTarget: { files } }) => open(files?.[0], files?.[0]?.name ?? "")} />
          </label>
        </Sheet>
      )}
    </section>
  );
}

/** The home, or any other list that the picker holds. */
export function ListPage({ actor }: { actor: ActorRefFrom<typeof pickerMachine> }) {
  const { question, options: all, problem } = actor.getSnapshot().context;
  const { options, search, more } = useLongList(all);
  const fresh = options.flatMap(({ request }) => (request.type === "new" ? request.game : []));
  const isHome = useShell().lobby.getSnapshot().context.request.type === "home" || fresh.length > 0;
  // A game's first lesson is offered on its card.
  const lessons = options.filter(({ request }) => request.type === "learn" && fresh.includes(request.course ?? ""));
  const sections = groupBy(
    options.filter((option) => !lessons.includes(option)),
    ({ section = "" }) => section,
  );
  const itemOf = (option: Option) =>
    option.request.type === "new" ? (
      <NewGame
        key={option.label}
        game={gameCalled(option.request.game)}
        lesson={lessons.find(({ game }) => game === option.game)}
      />
    ) : option.isNumbered ? (
      <Numbered option={option} />
    ) : (
      <Entry option={option} />
    );
  return (
    <PageFrame
      kind="text"
      isHome={isHome}
      title={isHome ? "BattleSweeper" : question}
      subtitle={isHome ? "Logic puzzles with no guessing" : undefined}
    >
      {problem && (
        <p class="problem" role="alert">
          {capitalised(problem)}
        </p>
      )}
      {search}
      {[...sections].map(([section, own]) => (
        <section key={section}>
          {section && <h2>{section}</h2>}
          <div class={own[0].isNumbered ? "entries is-numbered" : "entries"}>{own.map(itemOf)}</div>
        </section>
      ))}
      {more}
      {isHome && <Files />}
    </PageFrame>
  );
}
