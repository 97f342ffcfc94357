import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/games/common/refusal.js";
import { layoutOf } from "../../src/games/mines/rules/layout.js";
import { numbersOf, spread } from "../../src/games/mines/rules/puzzle.js";
import { isInline } from "../../src/games/reading/read.js";
import { textReadersOf } from "../../src/games/reading/recognise.js";
import { readPicture } from "../../src/games/ships/workbench/picture.js";
import { mines, readPuzzles, ships } from "../../src/index.js";

const sample = (file) => readFileSync(`fixtures/boards/${file}`, "utf8");
const SAMPLES = sample("expected.jsonl").trim().split("\n").map(JSON.parse);
const expected = (file) => SAMPLES.find((each) => each.file === file).expect[0];

const unnamed = ({ name, ...rest }) => rest;
const read = (text) =>
  [...readPuzzles(Buffer.from(text))].map((entry) => (entry instanceof Refusal ? entry : unnamed(entry.puzzle)));

const WRAPPED = {
  "as it is": (text) => text,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "in a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "in a fence with no line of its own": (text) => `\`\`\`${text.trimEnd()}\`\`\``,
  "in a fence of tildes": (text) => `~~~\n${text}~~~\n`,
  "in a message": (text) => `Can anyone do this one? 3 tries so far\n\`\`\`\n${text}\`\`\`\nThanks!`,
  "in angle brackets": (text) => `<${text.trimEnd()}>\n`,
  "in colour": (text) => text.replace(/\d+/g, "\x1b[1;38;5;12m$&\x1b[0m"),
  "in colour, ended as tput does": (text) => text.replace(/.+/g, "\x1b[32m$&\x1b(B\x1b[m"),
  "quoted in a reply": (text) => text.replace(/.*\n/g, "> $&"),
};

describe.each(SAMPLES)("$file", ({ file, expect: puzzles }) => {
  test.each(Object.keys(WRAPPED))("%s", (how) => expect(read(WRAPPED[how](sample(file)))).toEqual(puzzles));
  test("as an argument", () => expect(isInline(sample(file).trim(), [ships, mines])).toBe(true));
});

test.each(["puzzle.txt", "expert", "9x9", "C:\\games\\1.txt", "battleship/one.txt", "3f2a"])(
  "%s names a file",
  (text) => expect(isInline(text, [ships, mines])).toBe(false),
);

const BOATS = "6x6f3,3,2,1:1,1,2,1,3,2,2,2,2,1,3,0,fStL";
const PUZZLINK = ships.formats.find(({ name }) => name === "puzzlink").write(expected("boats-save.txt"));
const LEFT = sample("left-tallies.txt");
const [TOP, ...ROWS] = LEFT.trimEnd().split("\n");
const barred = ROWS.map((row) => row.replace(" ", " | "));

test.each([
  ["tatham-url.txt", sample("tatham-url.txt").replaceAll(",", "%2C").replace(":3", "%3A3")],
  ["tatham-url.txt", "7x7n7X3Y3:3,3,me670a56214528"],
  ["tatham-url.txt", "`7n7a:3,3,me670a56214528`"],
  ["boats-save.txt", `https://example.org/puzzles/boats.html#${encodeURIComponent(BOATS)}`],
  ["boats-save.txt", PUZZLINK.replace("?", "?type=editor&")],
  ["boats-save.txt", PUZZLINK.replace("?", "?v:my-rules/")],
  ["boats-save.txt", PUZZLINK.replace("battleship/", "battleship_edit/v:my%20rules/")],
  ["bm-url.txt", "?m=00g100080401402s0&b=0909&c=x"],
  ["bm-url.txt", "b=99&m=00G100080401402S0"],
  ["mbf-hex.txt", sample("mbf-hex.txt").replaceAll(" ", "")],
  ["mbf-hex.txt", sample("mbf-hex.txt").replace(/(.. ..) /g, "$1\n")],
  ["discord.txt", `Here is a 7x7 board with 7 mines:\n${sample("discord.txt").replaceAll(" ", "")}Good luck :smile:`],
  [
    "discord.txt",
    sample("discord.txt")
      .replace(/:zero:/g, "⬜")
      .replace(/:one:/g, " 1️⃣ ")
      .replace(/:bomb:/g, "💥"),
  ],
  [
    "discord.txt",
    sample("discord.txt")
      .replace(/:zero:/g, ":blue_square:")
      .replace(/:bomb:/g, "<:skull:1234>"),
  ],
  ["kata.txt", sample("kata.txt").replace("0 0", "")],
  ["kata.txt", sample("kata.txt").replace("7 7", "Mines: 7").replace("0 0", "")],
  ["pasted.txt", `${sample("pasted.txt").replace("Total Mines: 7\n", "")}7 mines`],
  ["pasted.txt", sample("pasted.txt").replace(/^0 0 1 \? .*/m, (row) => `${row}\n-------------`)],
  ["left-tallies.txt", [`  |${TOP}`, "--+------------", ...barred].join("\n")],
  ["left-tallies.txt", [TOP, "  ┌───────────", ...barred].join("\n").replaceAll("|", "│")],
  [
    "left-tallies.txt",
    [" -----------", ...ROWS.map((row) => `${row.replace(" ", "|")}|`.replaceAll("?", " ")), "---", TOP].join("\n"),
  ],
  ["left-tallies.txt", [TOP, ...ROWS.map((row) => `${row} ${row[0]}`)].join("\n")],
  ["left-tallies.txt", LEFT.replace(/ +/g, ",")],
  ["rawvf.txt", `RawVF_Version: Rev5\n${sample("rawvf.txt").replace("Events:", "0.000 start\nnumber0 1 1")}`],
])("another way to write %s: %#", (file, text) => expect(read(text)).toEqual([expected(file)]));

test.each([
  ["2 3\n*..\n...\n\n1 2\n.*\n0 0\n", [["*..", "..."], [".*"]]],
  ["02 01 00 01 01 00\n01 02 00 01 00 00\n", [[".*"], ["*", "."]]],
  [
    "?b=23&m=g8\n<?b=1002&m=0001>",
    [
      ["*.", "..", ".."],
      ["..........", ".........*"],
    ],
  ],
])("several layouts in a file: %#", (text, layouts) => expect(read(text).map(({ layout }) => layout)).toEqual(layouts));

test("boards with their tallies below may follow one another", () => {
  expect(read([...ROWS, TOP, ...ROWS, TOP].join("\n"))).toEqual([0, 1].map(() => expected("left-tallies.txt")));
});

describe("a .mine file", () => {
  test.each([
    ["4x2x2\nMHHH\nHHH?", { layout: ["*...", "...*"] }],
    ["4x2x2\nFHHH\nHHHF", { layout: ["*...", "...*"] }],
    ["4x2x2\nF100\n?200", { mines: 2, board: ["F100", "*200"] }],
    ["4x2x2\nF200\n?200", { layout: ["*...", "*..."], start: [0, 2] }],
    ["4x2x3\nM200\nH200", { mines: 3, board: ["*200", "*200"] }],
  ])("is a layout if its marks are all the mines: %#", (text, puzzle) =>
    expect(read(text)).toEqual([{ game: "mines", ...puzzle }]),
  );
  test("with every mine flagged is a position that also gives its layout", () => {
    const [position] = read("3x1x1\nF1H");
    expect([position.board, layoutOf(position).layout]).toEqual([["F1*"], ["*.."]]);
  });
});

test("a position reads the same with any signs, or is refused for having two readings", () => {
  const signs = fc.tuple(
    fc.constantFrom(..."?#*xH_.-~o+■⬜"),
    fc.constantFrom(..."0.-"),
    fc.constantFrom("", " ", "\t", ",", " | "),
  );
  let taken = 0;
  fc.assert(
    fc.property(signs, fc.nat(), fc.boolean(), ([covered, empty, gap], seed, isCounted) => {
      fc.pre(covered !== empty);
      const { layout, start } = mines.setter.generate({ size: "8x6/9", random: true }, `${seed}`, 1);
      const numbers = numbersOf(layout);
      const open = spread({ width: 8, height: 6 }, numbers, [start[0] * 8 + start[1]], () => true);
      const board = [...numbers]
        .map((number, cell) => (open.includes(cell) ? number : "*"))
        .join("")
        .match(/.{8}/g);
      const rows = board.map((row) => [...row].map((glyph) => ({ "*": covered, 0: empty })[glyph] ?? glyph).join(gap));
      const [result] = read(`${isCounted ? "Mines: 9\n" : ""}${rows.join("\n")}`);
      if (result instanceof Refusal) return void expect(result.message).toMatch(/fit both|could be/);
      expect(result).toEqual({ game: "mines", board, ...(isCounted && { mines: 9 }) });
      taken++;
    }),
    { numRuns: 400 },
  );
  expect(taken).toBeGreaterThan(390);
});

test.each([
  ["  1 2 3\nA 0 1 ?\nB 0 1 ?", ["01*", "01*"]],
  ["  1 2 3\n1 0 1 x\n2 0 1 x", ["01*", "01*"]],
  ["| 0 | 1 | ? |\n|---|---|---|\n| 0 | 1 | 🚩 |", ["01*", "01F"]],
  ["###\n#1#\n###", ["***", "*1*", "***"]],
  ["~~~\n~1~\n~~~", ["***", "*1*", "***"]],
])("labels and rules are no rows, and rows are no comments: %#", (text, board) =>
  expect(read(text)).toEqual([{ game: "mines", board }]),
);

test("the mines that are left are counted with the flags", () => {
  expect(read("3 mines left\nF 2 ?\n? ? ?")).toEqual([{ game: "mines", mines: 4, board: ["F2*", "***"] }]);
});

test.each([
  ["https://example.org/game/123", 1, "this link holds no puzzle"],
  ["https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRd", 1, /Penpa.*Export URL/],
  ["pzprv3\nbattleship\n6\n6\n. . .", 1, /pzprv3 file.*Export URL/],
  ["https://puzz.link/p?pzprv3/battleship/6/6/._._.", 1, "pzprv3 file"],
  ["https://puzz.link/p?nurikabe/5/5/g5k", 1, '"nurikabe"'],
  ["https://example.org/js/net.html#5x5:12ab", 1, '"net"'],
  ["https://example.org/js/mines.html", 1, "holds no game"],
  ["https://example.org/js/mines.html#9x9n10%23123", 1, "seed of Mines"],
  ["9x9n10X2Y2", 1, "only the settings"],
  ["6x6f3de#12345", 1, "seed of Boats"],
  [sample("tatham-save.txt").replace("5:Mines", "3:Net"), 3, 'saved game of "Net"'],
  [sample("tatham-save.txt").replace("3,3,mcbb", "r7,u,cbb"), 6, "after the first click"],
  [sample("boats-save.txt").split("DESC")[0], 5, "no DESC line"],
  ["?b=1&m=00g1", 1, "4 digits where a 9x9 board has 17"],
  ["07 07 00 07 00 02", 1, "6 bytes where its count of mines calls for 18"],
  ["2 3\n*..\n0 0", 1, "1 row where 2 are expected"],
  [sample("discord.txt").replace(/.*\n/, ""), 1, "A1 does not match"],
  [sample("rawvf.txt").replace("Mines: 7", "Mines: 8"), 5, "has 7 mines"],
  ["0 0 1 ?\n0 0 1\n0 0 1 ?\n", 2, /3 cells where 4.*Minesweeper position/],
  ["0 1 ? ?\n0 1 x ?\n", 2, '"?" and "X"'],
  ["0 4 ?\n0 1 ?\n", 1, "the 4 at A2"],
  ["Total Mines: 10\n", 1, "rows of the board are missing"],
  ["Sunday\tpuzzle\n*..\n...", 1, /"Sunday puzzle".*put # before it/],
  [ROWS.join("\n"), 1, /column tallies is missing.*Battleships/],
  [". 1 -\n. 1 -\n", 1, 'both with "." covered and "-" empty and with "-" covered'],
  ["0*00\n000*\n", 1, /could be a Minesweeper \w+ or a Minesweeper \w+/],
  ["%PDF-1.7\n", 1, "a picture or a document"],
  ["\x07\x07\x00\x07\x01", 1, "neither text nor"],
])("a refusal names the cause: %#", (text, line, message) => {
  expect(read(text)).toMatchObject([
    { line, message: expect.stringMatching(message instanceof RegExp ? message : message.replace(/[.?]/g, "\\$&")) },
  ]);
});

test("input that is not understood gets three lines that work", () => {
  const examples = textReadersOf([ships, mines]).flatMap(({ lookalike }) => (lookalike ? [lookalike.example] : []));
  for (const example of examples) {
    expect(example).toHaveLength(3);
    expect(read(example.join("\n"))).toEqual([expect.objectContaining({ game: expect.any(String) })]);
  }
  for (const text of ["hello", "*..\n.x.", "1 1 1 1\n? ? ? 1\n? ? ? ? 1"])
    expect(examples).toContain(read(text)[0].example);
});

test.each(["[this one](URL)", "(URL)", "URL."])("a link written as %s is read", (dress) => {
  const url = "https://puzz.link/p?battleship/6/6/211303310312o2n3w//c";
  expect(read(url)).toMatchObject([{ game: "ships" }]);
  expect(read(dress.replace("URL", url))).toEqual(read(url));
});

test("a whole row of hashes is covered cells, unless they have another sign", () => {
  const position = [{ game: "mines", mines: 2, board: ["***", "121"] }];
  expect(read("Total Mines: 2\n###\n121\n")).toEqual(position);
  expect(read("###\n# From a forum\n###\nTotal Mines: 2\n???\n121\n")).toEqual(position);
});

const SHEETS = {
  "with commas": (rows) => rows.map((row) => row.join(",")),
  "with commas and spaces": (rows) => rows.map((row) => row.join(", ")),
  "with quotes and semicolons": (rows) => rows.map((row) => `"${row.join('";"')}"`),
  "with tabs": (rows) => rows.map((row) => row.join("\t")),
  "in Markdown": ([top, ...rows]) => [top, top.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`),
};

describe.each(Object.entries(SHEETS))("a table %s", (_, linesOf) => {
  const table = (...rows) => `${linesOf(rows.map((row) => [...row].map((cell) => cell.trim()))).join("\r\n")}\r\n`;

  test.each([
    ["on the left", [" 2011", "1    ", "2   o", "0    ", "1    "], "2 0 1 1", "1"],
    ["on the right", ["2011 ", "    1", "   o2", "    0", "    1"], "2 0 1 1", "1"],
    ["and a line of blanks", ["2011 ", "    1", "   o2", "    0", "    1", "     "], "2 0 1 1", "1"],
    ["and a column of blanks", [" 2011 ", "1     ", "2   o ", "0     ", "1     "], "2 0 1 1", "1"],
    ["set apart", ["2011  ", "     1", "   o 2", "     0", "     1"], "2 0 1 1", "1"],
    ["hidden by a dash", ["2011 ", "    1", "   o2", "    0", "    -"], "2 0 1 1", "-"],
    ["hidden by blanks", [" 2 11", "1    ", "2   o", "0    ", "     "], "2 - 1 1", "-"],
  ])("has blanks for unknown cells, and tallies %s", (_, rows, top, last) => {
    const typed = read(`${top}\n? ? ? ? 1\n? ? ? o 2\n? ? ? ? 0\n? ? ? ? ${last}\n`);
    expect(typed).toMatchObject([{ game: "ships" }]);
    expect(read(table(...rows))).toEqual(typed);
  });

  test.each([
    [
      ["  1?", "  1?"],
      ["001*", "001*"],
    ],
    [
      ["????", "1221", "    "],
      ["****", "1221", "0000"],
    ],
    [
      ["     ", "  1? ", "  1? ", "     ", "     "],
      ["001*", "001*"],
    ],
    [
      ["01  ", "01  "],
      ["01**", "01**"],
    ],
    [
      [" 1234", "A  1?", "B  1?"],
      ["001*", "001*"],
    ],
  ])("of a position keeps its blanks: %j", (rows, board) => {
    expect(read(`${table(...rows)}Mines: 2\n`)).toEqual([{ game: "mines", mines: 2, board }]);
  });

  test.each([
    [" 2011", "1    ", "2   o", "0    ", "1    "],
    ["01??", "01??"],
  ])("may write 2 as 2.0: %s", (...rows) => {
    expect(read(table(...rows))).toMatchObject([{ game: expect.any(String) }]);
    expect(read(table(...rows).replace(/\d/g, "$&.0"))).toEqual(read(table(...rows)));
  });

  test("of a fleet has blanks for water", () => {
    expect(readPicture(table("XXX  ", "     ", "    X"), "").solution).toEqual(["<+>..", ".....", "....o"]);
    expect(readPicture(table("XX.  ", "...  ", "     "), "").solution).toEqual(["<>.", "..."]);
  });
});

test.each([
  "# A hard one\n0 1 ? ?\n0 1 ? ?\nMines: 2",
  "# 2024-05-01\n# 3 tries so far\nMines: 2\n0 1 ? ?\n0 1 ? ?",
  "  | 1 2 3 4\n--+--------\nA | 0 1 * *\nB | 0 1 * *\nMines: 2",
  "#\n# From the forum\n#\nTotal Mines: 2\n0 1 . .\n0 1 . .",
  "Mines: 2\n\t\t.\t1\t?\t?\t\t\n\t\t.\t1\t?\t?\t\t",
  "Mines: 2\n\t\t1\t2\t3\t4\n\tA\t0\t1\t?\t?\n\tB\t0\t1\t?\t?",
  "Mines: 2\n| | | | |\n|-|-|-|-|\n|0|1| | |\n|0|1| | |",
  "Mines:;2,0;;\n0,0;1,00;?;?\n0,0;1,0;?;?",
  "Mines:,2,,,\n0,1,?,?,\n0,1,?,?,",
])("%j is one position with its count", (text) => {
  expect(read(text)).toEqual([{ game: "mines", mines: 2, board: ["01**", "01**"] }]);
});

test.each([",", "\t"])("a row that begins with a spreadsheet's error and %j is refused, and is no comment", (gap) => {
  const [entry] = readPuzzles(Buffer.from("Mines: 2\n#VALUE!,1,?,?\n0,1,?,?\n0,1,?,?\n".replaceAll(",", gap)));
  expect(entry).toMatchObject({ line: 2, message: expect.any(String) });
});

test("lettered columns are refused as such", () => {
  expect(read("   A B C D\n1  0 1 ? ?\n2  0 1 ? ?\n")[0].message).toContain("swap the labels");
});

test("a quoted picture is a picture", () => {
  expect(readPicture("> # A boat\n> XX.\n> ...\n", "").solution).toEqual(["<>.", "..."]);
});

const SMALL = { game: "ships", fleet: [2, 1], rows: [1, 0, 2, 0], columns: [1, 1, 1, 0] };
const FLEET = "\nfleet: 2 1\n";

test.each([
  "  1110\n1|  o\n0|\n2|<\n0|",
  "  | 1 1 1 0\n--+--------\n1 |     o\n0 |\n2 | <\n0 |",
  "1110\n  o |1\n    |0\n<   |2\n    |0",
  "1 1 1 0\n    o   | 1\n        | 0\n<       | 2\n        | 0",
  "7)\n. . o .\n. . . .\n< . . .\n. . . .\n{1,0,2,0}\n{1,1,1,0}",
  "??o?\n????\n<???\n????\n[1, 0, 2, 0]\n[1, 1, 1, 0]",
])("%j is a Battleships board, alone or twice", (text) => {
  const puzzle = { ...SMALL, givens: ["??o?", "????", "<???", "????"] };
  expect(read(text + FLEET)).toEqual([puzzle]);
  expect(read(`${text}\n${text}`)).toMatchObject([0, 1].map(() => ({ givens: puzzle.givens })));
});

test.each([
  ['{"x_size": 7, "mine_coords": [[2, 0]]}', "other program's JSON"],
  ['{\n  "game": {"width": 9}\n}', "other program's JSON"],
  ["[[0, 1],\n [1, 0]]", "other program's JSON"],
  ['{"game": "sudoku"}', "must be ships or mines"],
  ["1 2\n*.\n..\n0 0", "2 rows where 1 is expected"],
  ["....\n....\n{1,0,1}\n{1,1,0,0}", "3 row tallies where 2 are expected"],
  [`{a\n${"{\x01\x02}\n".repeat(50)}`, "neither text nor"],
])("%j is refused once, for what it is", (text, cause) => {
  expect(read(text).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});

test("a line that nothing could read is refused by its number, and a long file is read through", () => {
  expect(read(`{}\n\n${"{".repeat(5e6)}`)).toMatchObject([{ line: 3, message: "the limit for a line is 4 MiB" }]);
  const line = `${JSON.stringify({ game: "mines", layout: ["*."], note: "é".repeat(1e6) })}\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    const entries = [...readPuzzles(Buffer.from(`\ufeff${line.repeat(3)}`, encoding))];
    expect(entries.map(({ line, puzzle }) => [line, puzzle.layout])).toEqual([1, 2, 3].map((line) => [line, ["*."]]));
  }
});

test("a board is written for Discord only if it can be posted", () => {
  const { write } = mines.formats.find(({ name }) => name === "discord");
  const board = (side) => ({ game: "mines", layout: Array(side).fill("*".padEnd(side, ".")) });
  expect(write(board(12)).length).toBeLessThan(2000);
  expect(() => write(board(16))).toThrow(/holds 2000; any board of up to 166 cells fits/);
});

describe("a puzzle is whole if its file holds nothing else", () => {
  const isWhole = (text) => [...readPuzzles(Buffer.from(text))][0].isWhole;
  const LAYOUT = '{"game":"mines","layout":["*."]';

  test.each([LEFT, LEFT.replace(/ +/g, "\t"), sample("discord.txt"), sample("pasted.txt"), BOATS, `${LAYOUT}}`])(
    "%# is whole",
    (text) => expect(isWhole(text)).toBe(true),
  );
  test.each([
    ["prose", WRAPPED["in a message"](LEFT)],
    ["a fence", WRAPPED["in a fence with no line of its own"](BOATS)],
    ["a comment", `# Sunday\n${LEFT}`],
    ["a link's title", `[My best](${PUZZLINK.trim()})`],
    ["another puzzle", LEFT + LEFT],
    ["a saved game's moves", sample("boats-save.txt")],
    ["a replay's header", sample("rawvf.txt")],
    ["a bot's words", `${sample("discord.txt")}Good luck`],
    ["a game's prompt", `${LEFT}Congratulations!`],
    ["an unknown field", `${LAYOUT},"x":1}`],
    ["a solution that does not fit", '{"game":"mines","mines":1,"board":["1*"],"solution":["*."]}'],
  ])("and not with %s", (_, text) => expect(isWhole(text)).toBe(false));
});
