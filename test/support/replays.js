// Writers of other programs' replays. A game is { layout, player, marks, preflags, ms, events }, and an event is
// [kind, ms, x, y], with RAWVF's kinds and 16 pixels to a cell.

const CODES = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7, pf: 8, cc: 9, l: 10, r: 11, m: 12 };
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

const number = (length, value) =>
  Array.from({ length }, (_, at) => Number((BigInt(value) >> BigInt(8 * (length - 1 - at))) & 255n));
const text = (value) => [...Buffer.from(value)];
const file = (...parts) => Buffer.from(parts.flat(Infinity));
const minesOf = ({ layout }) =>
  layout.flatMap((glyphs, row) => [...glyphs].flatMap((glyph, column) => (glyph === "*" ? [[column, row]] : [])));
const timeOf = ({ events, ms }) => ms ?? events.at(-1)[1];

export function avf(game) {
  const { layout, player = "", marks, events } = game;
  const [width, height, mines] = [layout[0].length, layout.length, minesOf(game)];
  const isExpert = `${[width, height, mines.length]}` === "30,16,99";
  const level = isExpert ? "2" : `3|W${width}H${height}M${mines.length}`;
  const event = ([kind, ms, x, y]) => {
    const seconds = 1 + Math.floor(ms / 1000);
    return [AVF_CODES[kind], x >> 8, seconds, x, Math.floor(ms / 10) % 100, y >> 8, seconds >> 8, y];
  };
  return file(
    [52, 9, 9, 9, 9],
    isExpert ? 5 : [6, width - 1, height - 1, number(2, mines.length)],
    mines.map(([column, row]) => [row + 1, column + 1]),
    [..."[?[2 filler."].map(text),
    [marks ? 17 : 127, 50],
    text(`[${level}|4.3.2020.10:11:12:3300|4.10:11:20:1100|B1T${(timeOf(game) / 1000 + 1).toFixed(2)}]`),
    [200, 201],
    events.map(event),
    number(8, 0),
    text("cs=0123456789abcdefg\rRealTime: 1\rSkin: 3.1\r"),
    text(player),
    text("\rMinesweeper Arbiter 0.52.3"),
  );
}

export function rmv(game, version = 2) {
  const { layout, player = "", marks, preflags = [], events } = game;
  const [left, top, scale] = version === 1 ? [12, 56, 1] : [0, 0, 2];
  const sections = [
    ...(version === 1 ? [text("\nLEVEL:3#SCORE:1#NAME:x#NICK:#3BV:100#NF:0#TIMESTAMP:1583316672#\n")] : []),
    text("Test 1.0"),
    [number(2, 1), text(player).length, text(player)],
    [number(4, 1583316672), layout[0].length, layout.length, number(2, minesOf(game).length), minesOf(game)],
    preflags.length > 0 ? [number(2, preflags.length), preflags] : [],
    [Number(Boolean(marks)), 0, game.mode ?? 0, 3, version === 1 ? 1 : [1, 0, 16 * scale]],
    ...(version === 2 ? [[number(2, 1), 4, text("skin"), 2, 255, 0]] : []),
  ].map((section) => section.flat(Infinity));
  // The press of the first click is not recorded, and what each click did to the board is.
  const event = ([kind, ms, x, y]) => [
    CODES[kind],
    number(3, ms),
    0,
    number(2, x * scale + left),
    number(2, y * scale + top),
    9,
    0,
    0,
  ];
  const video = [
    events.slice(1).map(event),
    version === 1 ? [0, number(4, 1)] : [28, 0, 0],
    17,
    number(3, timeOf(game)),
  ];
  return file(
    [text("*rmv"), 0, version, version === 2 ? [1, 5] : [], number(4, 0)],
    sections.map(({ length }) => number(2, length)),
    [number(4, video.flat(Infinity).length), number(2, 4)],
    sections,
    video,
    text("seal"),
  );
}

function evfSteps(events) {
  return events.map(([kind, ms, x, y], index) => {
    const [, lastMs, lastX, lastY] = events[index - 1] ?? ["", 0, 0, 0];
    const [pause, step] = ms - lastMs > 255 ? [[255, number(2, ms - lastMs)], 0] : [[], ms - lastMs];
    return [pause, CODES[kind], step, number(2, x - lastX), number(2, y - lastY)];
  });
}

export function evf(game, version = 4) {
  const { layout, player = "", marks, preflags = [] } = game;
  const events = [...preflags.map(([column, row]) => ["pf", 0, column * 16, row * 16]), ...game.events];
  const bits = layout.join("").match(/.{1,8}/g);
  const board = bits.map((byte) => Number.parseInt(byte.padEnd(8, ".").replaceAll(".", "0").replaceAll("*", "1"), 2));
  const texts = (...values) => values.map((value) => [text(value), 0]);
  const header = [
    [version, 0, version >= 3 ? (marks ? 128 : 0) : [], layout.length, layout[0].length],
    [
      number(2, minesOf(game).length),
      16,
      number(2, game.mode ?? 0),
      number(2, 1),
      number(version < 4 ? 3 : 4, timeOf(game)),
    ],
  ];
  if (version === 4) {
    const origin = [text("XX"), number(8, 1583316672e6), number(8, 0), texts("Test", player, "", ""), number(2, 1), 7];
    return file(header, origin, board, number(2, 0), evfSteps(events), 0, number(2, 4), text("seal"));
  }
  const origin = texts("Test", player, "", "", `${1583316672e6}`, "0", "XX", ...(version >= 2 ? ["uuid"] : []));
  const event = ([kind, ms, x, y]) => [CODES[kind], number(3, ms), number(2, x), number(2, y)];
  return file(header, origin, board, events.map(event), 255);
}

export function rawvf(game, options = {}) {
  const { layout, player = "", marks, events } = game;
  const size = { Width: layout[0].length, Height: layout.length, Mines: minesOf(game).length };
  const header = { RawVF_Version: "Rev6", Player: player, ...size, Marks: marks ? "On" : "Off", ...options };
  const lines = [
    ...Object.entries(header).map(([name, value]) => `${name}: ${value}`),
    "Board:",
    ...layout.map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...events.map(
      ([kind, ms, x, y]) => `${(ms / 1000).toFixed(3)} ${kind} ${(x >> 4) + 1} ${(y >> 4) + 1} (${x} ${y})`,
    ),
  ];
  return Buffer.from(`${lines.join("\n")}\n`);
}

/** Events from a script such as "lc lr A1; rc rr B2": each group is 100 ms after the last, and "off" is off the board. */
export const eventsOf = (script) =>
  script.split(";").flatMap((group, index) => {
    const words = group.trim().split(" ");
    const place = words.pop();
    const [column, row] = place === "off" ? [99, 99] : [place.slice(1) - 1, place.charCodeAt(0) - 65];
    return words.map((kind) => [kind, index * 100, column * 16 + 5, row * 16 + 9]);
  });

/** Metasweeper's set of games. */
export const evfs = (games) =>
  file(
    [0, number(2, 4)],
    games.map((game) => [text("game"), 0, number(4, evf(game).length), [...evf(game)], text("seal")]),
  );

/** MVF has the state of the buttons at each event. Those that come together are given a sample each. */
function samplesOf({ events }) {
  const down = { l: 0, r: 0, m: 0 };
  return events.map(([kind, ms, x, y]) => {
    if (kind !== "mv") down[kind[0]] = Number(kind[1] === "c");
    return { ...down, ms, x, y };
  });
}

/** The digits that the key 0 gives, by which the bits of a sample are shuffled. */
const MVF_DIGITS = "380567696129367697868270826879547629329264647766";

function shuffled(fields, length) {
  const bits = fields.flatMap(([size, value]) => Array.from({ length: size }, (_, bit) => (value >> bit) & 1));
  const order = [...Array(8 * length).keys()].sort((a, b) => MVF_DIGITS[a] - MVF_DIGITS[b]);
  const bytes = Array(length).fill(0);
  for (const [index, bit] of bits.entries()) bytes[order[index] >> 3] |= bit << (order[index] % 8);
  return bytes;
}

const hundredths = (ms) => [number(2, Math.floor(ms / 1000)), (ms % 1000) / 10];
const mvfBoard = (game, origin) => [
  [game.layout[0].length, game.layout.length, number(2, minesOf(game).length)],
  minesOf(game).map(([column, row]) => [column + origin, row + origin]),
];

/** The year is that of the signature: 2005 for version 0.97. With none, it is the altered 0.97 that has no signature. */
export function mvf(game, year = 2007) {
  const { player = "", marks, mode = 1 } = game;
  const isOld = year !== 2006 && year !== 2007;
  const sample = ({ l, r, m, ms, x, y }) => {
    const sizes = isOld ? [1, 1, 1, 9, 9, 7, 10] : [1, 1, 1, 11, 11, 22];
    const place = isOld ? [Math.min(y, 511), Math.min(x, 511)] : [y + 32, x + 32];
    const values = [r, m, l, ...place, ...(isOld ? [(ms % 1000) / 10, Math.floor(ms / 1000)] : [ms])];
    return shuffled(
      sizes.map((size, index) => [size, values[index]]),
      isOld ? 5 : 6,
    );
  };
  return file(
    year ? text(`\x11Minesweeper Clone\t2004-${year}`.padEnd(isOld ? 74 : 71)) : number(7, 0),
    [3, 4, number(2, 2020), 10, 11, 12, 4, mode],
    isOld ? [hundredths(timeOf(game)), number(10, 0)] : number(3, timeOf(game)),
    [Number(Boolean(marks)), mvfBoard(game, 1), text(player).length, text(player)],
    [number(2, 0), number(3, game.events.length), samplesOf(game).map(sample)],
  );
}

/** Before 0.97, with the last release left out. `ending` is the name and the checksum, which differ by version. */
export function earlyMvf(game, ending) {
  const sample = ({ l, r, m, ms, x, y }) => [
    hundredths(ms).flat().slice(1),
    l + 2 * m + 4 * r,
    number(2, x),
    number(2, y),
    0,
  ];
  return file(
    mvfBoard(game, 0),
    0,
    0,
    samplesOf(game).slice(0, -1).map(sample),
    hundredths(timeOf(game)),
    text(ending),
  );
}
