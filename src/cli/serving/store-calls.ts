import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import * as v from "valibot";
import type { Store } from "../../app/ports.js";
import { SHELVES } from "../../app/ports.js";
import type { Reply } from "../../app/threads.js";
import { refuse } from "../../games/common/lines.js";
import { validate, wholeNumber } from "../../games/common/schemas.js";
import { quoted } from "../../games/common/words.js";

/** A page may name only what is in the data folder, so nothing that it sends can lead out of there. */
const name = v.pipe(v.string(), v.regex(/^[^/\\:\0.][^/\\:\0]*$/, "is not the name of a log"));

/** Answers the calls that a page makes on a store: each is a shelf, a method of the port, and its parameters. */
export function storeCalls(store: Store) {
  const held = new Map<string, { release(): void }>();

  async function call(shelfName: keyof Store, method: string, parameters: unknown): Promise<unknown> {
    const shelf = store[shelfName];
    if (method === "list") return shelf.list();
    const [id, text = "", length = 0] = validate(
      v.tuple([name, v.optional(v.string()), v.optional(wholeNumber(0))]),
      parameters,
    );
    switch (method) {
      case "read": {
        const found = await shelf.read(id);
        return found && { ...found, text: typeof found.text === "string" ? found.text : [...found.text].join("") };
      }
      case "append":
        return shelf.append(id, text, length);
      case "remove":
        return shelf.remove(id);
      case "recall":
        return shelf.recall?.(id);
      case "remember":
        return shelf.remember?.(id, text);
      case "hold": {
        const hold = await shelf.hold?.(id);
        if (hold) held.set(`${shelfName}/${id}`, hold);
        return hold !== undefined;
      }
      case "release":
        return held.get(`${shelfName}/${id}`)?.release();
      default:
        return refuse(`a store cannot ${quoted(method)}`);
    }
  }

  return async ([shelf, method]: string[], request: IncomingMessage, response: ServerResponse) => {
    const reply: Reply = await json(request)
      .then((parameters) => call(validate(v.picklist(SHELVES), shelf), method, parameters))
      .then(
        (result) => ({ result }),
        (error: Error) => ({ refusal: { message: error.message, example: [] } }),
      );
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  };
}
