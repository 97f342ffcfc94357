import "fake-indexeddb/auto";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderShelf } from "../../src/cli/storage/folder.js";
import { carryOut, Journal, memoryStore, parseLog, playOf, Refusal } from "../../src/index.js";
import { databaseStore } from "../../src/web/platform/database.js";
import { serverStore } from "../../src/web/platform/server-store.js";
import { sandbox } from "../support/cli.js";
import { FIELD, logOf } from "../support/games.js";

async function served() {
  const server = sandbox().start(["web", "--no-open", "--port", "0"]);
  await server.until(({ stdout }) => stdout.endsWith("\n"));
  return server.seen.stdout.trim();
}

const textIn = async (store, id) => [...(await store.read(id)).text].join("");
const flag = (cell) => carryOut(playOf(logOf(FIELD)), [{ command: { type: "flag", cell } }], 0).events;

describe.each([
  ["memory", memoryStore],
  ["files", () => folderShelf(join(sandbox().cwd, "logs"))],
  [
    "IndexedDB",
    () => {
      globalThis.navigator ??= {};
      globalThis.indexedDB = new IDBFactory();
      return databaseStore().logs;
    },
  ],
  ["the local server", async () => serverStore(await served()).logs],
])("a store in %s", (_, newStore) => {
  test("appends only at the expected length, and lists, reads and removes", async () => {
    const store = await newStore();
    expect([await store.list(), await store.read("a"), await store.append("a", "1\n", 5)]).toEqual([
      [],
      undefined,
      undefined,
    ]);
    const length = await store.append("a", '"é"\n', 0);
    const [before] = await store.list();
    const racing = await Promise.all(["2\n", "3\n"].map((line) => store.append("a", line, length)));
    expect(racing.filter(Boolean)).toEqual([(await store.read("a")).length]);
    expect(await textIn(store, "a")).toBe(`"é"\n${racing[0] ? 2 : 3}\n`);
    expect(await store.list()).toEqual([
      { ...(await store.list())[0], id: "a", stamp: expect.not.stringMatching(`^${before.stamp}$`) },
    ]);
    await store.remove("a");
    expect(await store.list()).toEqual([]);
  });

  test("keeps two games on one log apart, and writes a deleted log again", async () => {
    const store = await newStore();
    const first = new Journal(store, logOf(FIELD));
    await first.append(flag(0), 0);
    const second = new Journal(store, first.log, { id: first.id, length: (await store.read(first.id)).length });
    await second.append([{ type: "paused", ms: 0 }], 0);
    await first.append(flag(1), 0);
    await second.append(flag(2), 0);
    expect([first.forkedFrom, second.forkedFrom, second.id]).toEqual([undefined, first.id, `${first.id}-2`]);
    await store.remove(first.id);
    await first.append(flag(3), 0);
    const rows = await Promise.all(
      [first, second].map(async ({ id }) =>
        parseLog(await textIn(store, id))
          .play.board.cells.slice(0, 4)
          .join(""),
      ),
    );
    expect(rows).toEqual(["FF*F", "F*F*"]);
  });
});

test("a write whose answer was lost is not made twice", async () => {
  const store = memoryStore();
  let isLosing = true;
  async function append(...parameters) {
    const length = await store.append(...parameters);
    if (isLosing) throw new Refusal("no answer");
    return length;
  }
  const journal = new Journal({ ...store, append }, logOf(FIELD));
  await expect(journal.append(flag(0), 0)).rejects.toThrow("no answer");
  isLosing = false;
  await journal.append(flag(1), 0);
  expect([(await store.list()).length, parseLog(await textIn(store, journal.id)).play.steps]).toEqual([1, 2]);
});

test("the local server answers only its own page, and only about the data folder", async () => {
  const address = await served();
  const status = (url, headers) =>
    new Promise((resolve) =>
      request(url, { method: "POST", headers }, ({ statusCode }) => resolve(statusCode)).end("[]"),
    );
  const list = `${address}store/logs/list`;
  expect([
    await status(list),
    await status(new URL("/wrong/store/logs/list", address)),
    await status(list, { origin: "https://example.org" }),
    await status(list, { host: "example.org" }),
  ]).toEqual([200, 403, 403, 403]);
  for (const id of ["../outside", "/outside", "..\\outside"])
    await expect(serverStore(address).logs.read(id)).rejects.toThrow("is not the name of a log");
});
