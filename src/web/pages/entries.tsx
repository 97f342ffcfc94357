import type { ComponentChildren } from "preact";
import type { ListEntry } from "../../app/pages/list.js";
import { groupBy } from "../../games/common/lists.js";
import { capitalised } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import { addressOf } from "../address.js";
import { Icon, Outlines } from "../parts/icons.js";
import { useShell } from "../shell.js";
import "./learn.css";

/** A share of a whole, which the words beside it say too. */
export const Meter = ({ share }: { share: number }) => (
  <span class="meter" aria-hidden="true">
    <span style={{ width: `${share * 100}%` }} />
  </span>
);

/** A game's emblem, or else an icon. */
export const Emblem = ({ game, icon = "on" }: { game?: string; icon?: string }) => (
  <span class="emblem">{game ? <Outlines squares={[gameCalled(game).look.emblem]} /> : <Icon name={icon} />}</span>
);

export const Figures = ({ figures }: { figures: readonly { label: string; value: string | number }[] }) => (
  <dl class="figures">
    {figures.map(({ label, value }) => (
      <div key={label}>
        <dt>
          <small>{capitalised(label)}</small>
        </dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** An option is a link where it has an address, so that it can be kept or opened in another tab. */
export function OptionLink({
  option,
  children,
  class: name,
}: {
  option: ListEntry;
  class: string;
  children: ComponentChildren;
}) {
  const { app, go } = useShell();
  const href = addressOf(option.request, app);
  return href ? (
    <a class={name} href={href} title={option.about}>
      {children}
    </a>
  ) : (
    <button type="button" class={name} onClick={() => go(option.request)}>
      {children}
    </button>
  );
}

/** What an entry shows, be it a link or a button. */
export const EntryFace = ({
  game,
  icon,
  label,
  note,
  about,
  success,
  isDue,
  isDone,
}: Partial<ListEntry> & { icon?: string }) => (
  <>
    <Emblem game={game} icon={icon} />
    <span>
      <b>{label}</b>
      {(note || about) && <small>{note || about}</small>}
      {typeof success === "number" && <Meter share={success} />}
    </span>
    {isDue && <span class="due">Due</span>}
    {isDone && (
      <span class="done">
        <Icon name="check" />
      </span>
    )}
  </>
);

const EntryView = ({ entry }: { entry: ListEntry }) =>
  entry.isNumbered ? (
    <OptionLink option={entry} class={entry.isDone ? "number is-done" : "number"}>
      <b>
        {entry.label}
        {entry.isDone && " ✓"}
      </b>
      <small>{entry.note}</small>
    </OptionLink>
  ) : (
    <OptionLink option={entry} class="entry">
      <EntryFace {...entry} />
    </OptionLink>
  );

interface SectionsProps {
  readonly entries: readonly ListEntry[];
  readonly headingOf?: (entry: ListEntry) => string | undefined;
  /** What stands in the place of an entry, if anything does. */
  readonly cardOf?: (entry: ListEntry) => ComponentChildren;
}

export const Sections = ({ entries, headingOf = ({ section }) => section, cardOf }: SectionsProps) => (
  <>
    {[...groupBy(entries, headingOf)].map(([heading, own]) => (
      <section key={heading}>
        {heading && <h2>{heading}</h2>}
        <div class={own[0].isNumbered ? "entries is-numbered" : "entries"}>
          {own.map((entry) => cardOf?.(entry) || <EntryView entry={entry} />)}
        </div>
      </section>
    ))}
  </>
);
