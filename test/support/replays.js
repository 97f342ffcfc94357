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
