import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, IconButton } from "./icons.js";
import { InspectorSwitch } from "./inspector-switch.js";

interface FrameProps {
  readonly title: string;
  readonly subtitle?: string;
  /** Goes at the end of the bar. */
  readonly buttons?: ComponentChildren;
  /** `board` fills the window and does not scroll; `text` is a column that does. */
  readonly kind: "board" | "text";
  readonly isHome?: boolean;
  readonly children: ComponentChildren;
}

/** The bar along the top of every page, and the page under it. */
export function PageFrame({ title, subtitle, buttons, kind, isHome, children }: FrameProps) {
  useEffect(() => {
    document.title = isHome ? title : `${title} · BattleSweeper`;
    scrollTo(0, 0);
  }, [title]);
  return (
    <div class={`frame is-${kind}`}>
      <header class="bar">
        {!isHome && (
          <a class="icon-button" href="#/" aria-label="Home" title="Home">
            <Icon name="home" />
          </a>
        )}
        <div class="titles">
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {buttons}
        <InspectorSwitch />
      </header>
      <main>{children}</main>
    </div>
  );
}

/** Lies over the page until it is closed, by its button, by Esc or by a press outside it. */
export function Sheet({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Esc by itself.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
    >
      <div>
        <div class="sheet-bar">
          <h2>{title}</h2>
          <IconButton icon="hide" label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
