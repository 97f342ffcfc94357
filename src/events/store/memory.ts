import type { LogStore } from "./store.js";
/** A store that lasts as long as the program does. */
export function memoryStore(): LogStore {
  const texts = new Map<string, string>();
  return {
    list: async () => [...texts].map(([id, text]) => ({ id, stamp: `${text.length}` })),
    async read(id) {
      const text = texts.get(id);
      return text === undefined ? undefined : { text, length: text.length };
    },
    async append(id, lines, expectedLength) {
      const text = texts.get(id) ?? "";
      if (text.length !== expectedLength) return undefined;
      texts.set(id, text + lines);
      return text.length + lines.length;
    },
    remove: async (id) => void texts.delete(id),
  };
}
