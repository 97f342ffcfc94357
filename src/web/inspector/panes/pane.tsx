import type { ComponentChildren } from "preact";

interface Props {
  readonly name: string;
  readonly note?: string;
  readonly children: ComponentChildren;
}

export const Pane = ({ name, note, children }: Props) => (
  <section class={`pane ${name.toLowerCase()}-pane`} style={{ gridArea: name.toLowerCase() }}>
    <h2>
      {name} <small>{note}</small>
    </h2>
    {children}
  </section>
);

/** What scrolls must take the focus, or it could not be read by keyboard. */
export const scrolling = (label: string) =>
  ({ class: "scrolls", tabIndex: 0, role: "group", "aria-label": label }) as const;

/** Lets a long path break after its dots, and so never inside a name. */
export const breakable = (path: string) => path.split(/(?<=\.)/).flatMap((name) => [name, <wbr key={name} />]);
