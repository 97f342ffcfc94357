import { useRef, useState } from "preact/hooks";
import { gameCalled } from "../../games/contract/define.js";
import type { Puzzle } from "../../games/contract/types.js";
import { linkTo } from "../../games/reading/link.js";
import { useShell } from "../shell.js";
import { Sheet } from "./frame.js";

/** Offers a puzzle as a link, with any line to go before it, or says why there is none. */
export function ShareSheet({ puzzle, line, onClose }: { puzzle: Puzzle | string; line?: string; onClose(): void }) {
  const { site } = useShell();
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  // The local server's address holds its token, which must not be passed on.
  const link = typeof puzzle === "string" ? "" : linkTo(gameCalled(puzzle.game), puzzle, site ?? location.origin);
  const text = line ? `${line}\n${link}` : link;

  function copy(): void {
    field.current?.select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(true),
      () => {},
    );
  }

  return (
    <Sheet title="Share this puzzle" onClose={onClose}>
      {link ? (
        <>
          <textarea ref={field} readOnly rows={4} aria-label="The link" value={text} />
          <p class="quiet">
            {site
              ? "The link opens the same puzzle from its start."
              : "This copy runs only on your machine, so a friend pastes the link into their own. Set BATTLESWEEPER_SITE to link to a hosted one."}
          </p>
          <div class="row">
            <button type="button" class="primary" onClick={copy}>
              {isCopied ? "Copied" : "Copy"}
            </button>
            {"share" in navigator && (
              <button type="button" onClick={() => navigator.share({ text }).catch(() => {})}>
                Send
              </button>
            )}
          </div>
        </>
      ) : (
        <p>{puzzle}</p>
      )}
    </Sheet>
  );
}

/** Has the browser save a file. */
export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
