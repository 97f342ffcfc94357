import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { attempt, Refusal } from "../../src/games/common/refusal.js";
import { mines } from "../../src/games/mines/index.js";
import { linkTo, readLink } from "../../src/games/reading/link.js";
import { readPuzzles } from "../../src/games/reading/read.js";
import { ships } from "../../src/games/ships/index.js";
import { sandbox } from "../support/cli.js";

const GAMES = [ships, mines];
const SITE = "https://example.org/puzzles/";
const linkOf = (puzzle) => linkTo(puzzle.game === "ships" ? ships : mines, puzzle, SITE);

const FLEET = { game: "ships", name: "puzzle", fleet: [2, 1], rows: [2, 0, 1], columns: [1, null, 1] };
const RELEASED = [
  ["#/p/ships/1ABVjOEZuq7h8gw8q", { ...FLEET, givens: ["<??", "?.?", "??o"], difficulty: "hard" }],
  [
    "#/p/mines/1CDl3iW299t/D%C3%ADa%201%2E",
    { game: "mines", name: "Día 1.", layout: ["*...", "....", "..*."], start: [0, 3], difficulty: "no-guess" },
  ],
  ["#/p/mines/1CA2KSIaVvD38i0i", { game: "mines", name: "puzzle", mines: 2, board: ["F100", "S211", "****"] }],
];

test.each(RELEASED)("%s is read and written as on the day of its release", (fragment, puzzle) => {
  expect(linkOf(puzzle)).toBe(SITE + fragment);
  expect(readLink(fragment, GAMES).puzzle).toEqual(puzzle);
});

const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });
const anyPuzzle = fc
  .tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }))
  .chain(([width, height]) => {
    const rows = (glyphs) =>
      exactly(height, fc.string({ unit: fc.constantFrom(...glyphs), minLength: width, maxLength: width }));
    const tallies = (count) => exactly(count, fc.option(fc.nat(999)));
    const fleet = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 }).map((all) => all.sort((a, b) => b - a));
    const name = fc.string({ unit: fc.constantFrom(..."aZ9 ._-/#%()'*~é語🚢"), minLength: 1 });
    const difficulty = fc.constantFrom(undefined, "easy", "expert");
    const [isShips, isMines] = ["ships", "mines"].map((game) => ({ game: fc.constant(game), name, difficulty }));
    return fc.oneof(
      fc.record({ ...isShips, fleet, rows: tallies(height), columns: tallies(width), givens: rows("????.So<>^v+") }),
      fc.record({ ...isMines, layout: rows("...*") }),
      fc.record({ ...isMines, board: rows("***012345678FS"), mines: fc.option(fc.nat(900), { nil: undefined }) }),
    );
  });

test("any puzzle comes back from its link, whatever punctuation follows", () => {
  const after = fc.constantFrom("", ".", ").", "!?", "_", "**", "/", "...", "。", '">', ", then");
  const comesBack = (puzzle, end) => expect(readLink(`(see ${linkOf(puzzle)}${end}`, GAMES).puzzle).toEqual(puzzle);
  fc.assert(
    fc.property(anyPuzzle, after, (puzzle, end) => void comesBack(puzzle, end)),
    { seed: 1 },
  );
});

test("every cut, wrong character, lost character and swap in a code is refused", () => {
  const [[link]] = RELEASED;
  for (let at = "#/p/".length; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    const typos = [..."Aa0-_lIO9z"].map((typed) => before + typed + after);
    for (const broken of [before, before + after, before + after.slice(0, 1) + link[at] + after.slice(1), ...typos])
      if (broken !== link)
        expect(
          attempt(() => readLink(broken, GAMES)),
          broken,
        ).toBeInstanceOf(Refusal);
  }
  expect(readLink("https://example.org/#/stats", GAMES)).toBeUndefined();
});

test("a well-checked code of nonsense is a puzzle or a refusal, and never a crash", () => {
  const code = fc.string({ unit: fc.constantFrom(..."ABlKvU5eDo_-09"), maxLength: 60 });
  const isHandled = (game, text) => {
    const read = attempt(() => readLink(linkTo({ ...game, link: { write: () => text } }, FLEET, ""), GAMES));
    return read instanceof Refusal || read.game === game;
  };
  fc.assert(fc.property(fc.constantFrom(...GAMES), code, isHandled), { seed: 1 });
});

test("a game that packs no code has its JSON in the link, less the solution", () => {
  const game = { name: "lights", jsonSchema: v.looseObject({}) };
  const puzzle = { game: "lights", name: "Één", lit: "é>>>???" };
  expect(readLink(linkTo(game, { ...puzzle, solution: [1] }, SITE), [game]).puzzle).toEqual(puzzle);
  expect(() => readLink(linkTo(game, puzzle, SITE), GAMES)).toThrow('there is no game "lights" here');
});

test("links are found in prose and among other IDs, but not in a comment or in JSON", () => {
  const [a, b, c] = RELEASED.map(([fragment]) => SITE + fragment);
  const read = (...lines) =>
    [...readPuzzles(Buffer.from(lines.join("\n")), "mail", GAMES)].map((each) => `${each.line} ${each.puzzle?.name}`);
  const json = JSON.stringify({ ...RELEASED[2][1], name: "own", from: a });
  expect(read("Hello all,", `try [${a}](${a}) or ${b}!`, "and last", `<${c}>.`, "Bye")).toEqual([
    "1 mail",
    "2 Día 1.",
    "4 mail-3",
  ]);
  expect(read(a, json, b.slice(0, 45), c)).toEqual(["1 mail", "2 own", "3 undefined", "4 mail-4"]);
  expect(read(`# from ${a}`, json)).toEqual(["2 own"]);
});

test("the command writes short links with no answer in them, and reads them from any host", () => {
  const { run, json, env } = sandbox();
  for (const order of [["ships"], ["mines", "--size", "expert"], ["mines", "--pencil"]]) {
    const generate = ["generate", ...order, "--seed", "1"];
    const link = run([...generate, "--format", "link", "--site", "https://example.org/puzzles"]).stdout;
    expect(link).toMatch(/^https:\/\/example.org\/puzzles\/#\/p\/\w+\/[\w-]{9,120}[a-z\d]\n$/);
    const [{ solution, rating, name, ...clues }] = json(generate);
    expect(json(["convert", `Try ${link.trim().replace("example", "other")}.`])).toEqual([
      { ...clues, name: "puzzle" },
    ]);
  }
  const convert = ["convert", "puzzle1.txt", "--format", "link"];
  expect(run(convert)).toMatchObject({ status: 2, stderr: expect.stringContaining("--site or BATTLESWEEPER_SITE") });
  const link = run(convert, "", { env: { ...env, BATTLESWEEPER_SITE: SITE } }).stdout;
  expect(link).toMatch(/\/puzzle1\n$/);
  expect(run(["solve", link.slice(0, 50)])).toMatchObject({ status: 1, stderr: expect.stringContaining("cut short") });
});
