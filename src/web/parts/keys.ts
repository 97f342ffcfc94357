import { useLayoutEffect, useRef } from "preact/hooks";

const NAMES: Record<string, string> = {
  " ": "space",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

const isTyping = ({ target }: Event): boolean => target instanceof Element && target.matches("input, textarea, select");

/** A key by the name that the terminal gives it. Those that belong to the browser or to a control have none. */
function nameOfKey(event: KeyboardEvent): string | undefined {
  const name = NAMES[event.key] ?? (event.key.length > 1 ? event.key.toLowerCase() : event.key);
  const isOnControl = ["space", "enter"].includes(name) && (event.target as Element).matches?.("button, a, summary");
  const isTaken =
    event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || document.querySelector("dialog[open]");
  return isOnControl || isTaken || event.defaultPrevented ? undefined : name;
}

/** Gives the page every key for as long as it is on show. `take` says whether it had a use for it. */
export function useKeys(take: (key: string) => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const key = nameOfKey(event);
      if (key && latest.current(key)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Takes the file or the text of a drop or a paste, with what to call it, unless a field or a page has taken it. */
export function broughtBy(event: Event, data: DataTransfer | null): [content: Blob, source: string] | undefined {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (event.defaultPrevented || (!file && (isTyping(event) || !text))) return undefined;
  event.preventDefault();
  return [file ?? new Blob([text as string]), file?.name ?? "the text"];
}
