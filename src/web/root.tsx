import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/index.js";
import { innermost, machinesUnder } from "../machines/meta.js";
import { messageOf } from "../machines/work.js";
import { LAZY_PAGES, PAGES } from "./pages/index.js";
import { WaitingPage } from "./pages/play.js";
import { PageFrame } from "./parts/frame.js";
import { IconButton } from "./parts/icons.js";
import { broughtBy } from "./parts/keys.js";
import { useRedraw } from "./parts/redraw.js";
import type { Shell } from "./shell.js";
import { ShellContext } from "./shell.js";

/** A wait shorter than this leaves the last page on show, so that pages do not flash. */
const PATIENCE_MS = 300;

/** The page that the machines' states name. */
function usePage({ lobby, app }: Shell): JSX.Element | undefined {
  const found = innermost(machinesUnder(lobby), "screen");
  const [name, last] = [found?.value, useRef<JSX.Element>(undefined)];
  const redraw = useRedraw();
  const [waitedFor, setWaitedFor] = useState<unknown>();
  const Page = name && PAGES[name];

  useLayoutEffect(() => {
    lobby.system.inspect(redraw);
  }, []);

  useLayoutEffect(() => {
    if (!name || Page) return;
    LAZY_PAGES[name]?.().then(
      (loaded) => {
        PAGES[name] = loaded;
        redraw();
      },
      () => app.notices.tell("Error: that page could not be loaded. Check the connection, and reload."),
    );
  }, [name]);

  // A lesson is busy between one drill and the next, and has a page of its own to wait on.
  const isBetweenDrills = name === "learn" && found?.actor.getSnapshot().hasTag("busy");
  const wait = (!Page || name === "waiting" || isBetweenDrills) && lobby.getSnapshot().context.request;
  useEffect(() => {
    setWaitedFor(undefined);
    const timer = wait ? setTimeout(() => setWaitedFor(wait), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [wait]);

  const { status, context } = lobby.getSnapshot();
  if (status !== "active") return <StoppedPage problem={context.problem} />;
  const Shown = Page ?? WaitingPage;
  if (!wait || wait === waitedFor) last.current = <Shown actor={(found?.actor ?? lobby) as never} />;
  return last.current;
}

/** The lobby closes only if the home cannot be shown either, as when its code cannot be fetched. */
const StoppedPage = ({ problem }: { problem?: string }) => (
  <PageFrame kind="text" title="This page could not be loaded" isHome>
    <p class="problem" role="alert">
      Check the connection. Your games are saved. {problem}
    </p>
    <button type="button" class="primary" onClick={() => location.reload()}>
      Reload
    </button>
  </PageFrame>
);

/** It alone is drawn again after each write, which may have news for it. */
function NoticeList({ notices }: { notices: App["notices"] }) {
  const redraw = useRedraw();
  useLayoutEffect(() => notices.subscribe(redraw), []);
  return (
    <div class="notices" role="status">
      {notices.lines.map((line) => (
        <div class="notice" key={line}>
          <p>{line}</p>
          <IconButton icon="hide" label="Dismiss" onClick={() => notices.dismiss(line)} />
        </div>
      ))}
    </div>
  );
}

/** A file that is dropped, or a text that is pasted, is opened wherever the player is. */
function useBringing({ app, bring }: Shell): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const brought = broughtBy(event, data);
      if (brought) bring(...brought).catch((error) => app.notices.tell(`Error: ${messageOf(error)}`));
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => take(event, event.dataTransfer));
    document.addEventListener("paste", (event) => take(event, event.clipboardData));
  }, []);
}

export function Root({ shell }: { shell: Shell }) {
  const page = usePage(shell);
  useBringing(shell);
  return (
    <ShellContext.Provider value={shell}>
      {page}
      <NoticeList notices={shell.app.notices} />
    </ShellContext.Provider>
  );
}
