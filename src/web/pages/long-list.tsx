import { useState } from "preact/hooks";
import type { Option } from "../../machines/lobby/picker.js";

const AT_A_TIME = 100;

/** A long list, such as all the saved games, is drawn a part at a time, and can be searched. */
export function useLongList(all: readonly Option[]) {
  const fresh = { all, query: "", limit: AT_A_TIME };
  const [kept, keep] = useState(fresh);
  const { query, limit } = kept.all === all ? kept : fresh;
  const words = query.toLowerCase().split(" ");
  const found = all.filter(({ section = "", label, note = "" }) => {
    const text = `${section} ${label} ${note}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return {
    options: found.slice(0, limit),
    search: all.length > AT_A_TIME && (
      <label>
        Search
        <input
          type="search"
          value={query}
          onInput={({ currentTarget }) => keep({ ...fresh, query: currentTarget.value })}
        />
        <span role="status">{query && `${found.length} found`}</span>
      </label>
    ),
    more: found.length > limit && (
      <button type="button" onClick={() => keep({ all, query, limit: limit * 2 })}>
        Show more ({found.length - limit} left)
      </button>
    ),
  };
}
