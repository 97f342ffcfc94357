import { useState } from "preact/hooks";
import type { ActorRefFrom } from "xstate";
import { pickerPage } from "../../app/pages/list.js";
import { dayOf } from "../../events/projections/daily.js";
import { capitalised } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { Order } from "../../games/contract/setter.js";
import type { Option, pickerMachine } from "../../machines/lobby/picker.js";
import { messageOf } from "../../machines/work.js";
import { PageFrame } from "../parts/frame.js";
import { download } from "../parts/share.js";
import { useShell } from "../shell.js";
import { Emblem, EntryFace, OptionLink, Sections } from "./entries.js";
import { OpenSheet, Problem } from "./forms.js";
import { useLongList } from "./long-list.js";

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
          <OptionLink option={lesson} class="button primary">
            Learn to play<span class="unseen"> {game.title}</span>
          </OptionLink>
        )}
      </div>
    </form>
  );
}

/** Opening a puzzle from elsewhere, and keeping everything safe. */
function Files() {
  const { app } = useShell();
  const [isOpening, setOpening] = useState(false);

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
      <EntryFace icon={icon} label={label} note={note} />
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
        <OpenSheet title="Open" note="A backup is merged with what is here." onClose={() => setOpening(false)} />
      )}
    </section>
  );
}

/** The home, or any other list that the picker holds. */
export function PickerPage({ actor }: { actor: ActorRefFrom<typeof pickerMachine> }) {
  const { title, subtitle, question, entries, problem } = pickerPage(actor.getSnapshot().context);
  const { options, search, more } = useLongList(entries);
  const fresh = options.flatMap(({ request }) => (request.type === "new" ? request.game : []));
  const isHome = useShell().lobby.getSnapshot().context.request.type === "home" || fresh.length > 0;
  // A game's first lesson is offered on its card.
  const lessons = options.filter(({ request }) => request.type === "learn" && fresh.includes(request.course ?? ""));
  const cardOf = ({ request }: Option) =>
    request.type === "new" && (
      <NewGame
        key={request.game}
        game={gameCalled(request.game)}
        lesson={lessons.find(({ game }) => game === request.game)}
      />
    );
  return (
    <PageFrame
      kind="text"
      isHome={isHome}
      title={isHome ? title : question}
      subtitle={isHome ? capitalised(subtitle) : undefined}
    >
      <Problem text={problem && capitalised(problem)} />
      {search}
      <Sections entries={options.filter((option) => !lessons.includes(option))} cardOf={cardOf} />
      {more}
      {isHome && <Files />}
    </PageFrame>
  );
}
