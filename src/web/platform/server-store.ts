import type { Store } from "../../app/ports.js";
import { storeOf } from "../../app/ports.js";
import { resultOf } from "../../app/threads.js";
import { refuse } from "../../games/common/lines.js";
import { holdInBrowser } from "./locks.js";

/** The terminal's own logs, through the server that `web` runs at `base`. Each call of the port is one request. */
export const serverStore = (base: string): Store =>
  storeOf((shelf) => {
    async function call<Result>(method: string, ...parameters: unknown[]): Promise<Result> {
      const body = JSON.stringify(parameters);
      // A short request outlives its tab.
      const reply = await fetch(new URL(`store/${shelf}/${method}`, base), {
        method: "POST",
        body,
        keepalive: body.length < 8000,
      })
        .then((response) => response.json())
        .catch(() => refuse('the server has stopped; start it again with the "web" command'));
      return resultOf<Result>(reply);
    }
    return {
      list: () => call("list"),
      read: (id) => call("read", id),
      append: (id, lines, expectedLength) => call("append", id, lines, expectedLength),
      remove: (id) => call("remove", id),
      recall: (name) => call<string | undefined>("recall", name).catch(() => undefined),
      remember: (name, text) => call<void>("remember", name, text).catch(() => {}),
      // The server keeps a terminal out, and the browser another tab.
      async hold(id) {
        const held = await holdInBrowser(`${shelf}/${id}`);
        if (!held || !(await call("hold", id).catch(() => true))) return void held?.release();
        return {
          release() {
            held.release();
            call("release", id).catch(() => {});
          },
        };
      },
    };
  });
