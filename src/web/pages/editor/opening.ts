import { useEffect } from "preact/hooks";
import { waitFor } from "xstate";
import { MOST_BYTES, refuse, TOO_LARGE } from "../../../games/common/lines.js";
import { messageOf } from "../../../machines/work.js";
import { broughtBy } from "../../parts/keys.js";
import { useShell } from "../../shell.js";
export type Opener = (content: Blob, source: string) => Promise<void>;

/** Opens puzzles in the editor, and not as games, for as long as it is on show. A paste or a drop opens one too. */
export function useOpener(): Opener {
  const { app, lobby, go } = useShell();

  const open: Opener = async (content, source) => {
    if (content.size > MOST_BYTES) refuse(`${source}: ${TOO_LARGE}`);
    const puzzle = await (await app.pages()).editing.read(new Uint8Array(await content.arrayBuffer()), source);
    const { request } = lobby.getSnapshot().context;
    if (request.type !== "edit" || request.game !== puzzle.game) go({ type: "edit", game: puzzle.game });
    const { children } = await waitFor(lobby, (snapshot) => !snapshot.hasTag("busy"));
    children.editor?.send({ type: "cancel" });
    children.editor?.send({ type: "load", puzzle });
  };

  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      const brought = broughtBy(event, data);
      if (brought) open(...brought).catch((error) => app.notices.tell(`Error: ${messageOf(error)}`));
    };
    // Capturing comes before the shell's own listeners, which would start a game.
    const options = { capture: true, signal: listening.signal };
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);

  return open;
}
