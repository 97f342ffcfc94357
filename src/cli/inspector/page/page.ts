import type { ELK as Elk } from "elkjs";
import { Backlog, type Message } from "../backlog.js";
import { type ChartState, eventName } from "../chart.js";
import { drawChart } from "../picture.js";
import { openStately } from "./bridge.js";
import { isSnapshot, machinesAt, type SnapshotMessage, type Standing } from "./moment.js";

declare const ELK: new () => Elk;

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const elk = new ELK();
const backlog = new Backlog();
const messages = () => backlog.after().map(({ message }) => message);
const sections = new Map<string, HTMLElement>();
const items = new Map<number, HTMLElement>();
/** The number of the message on show, if it is not the latest. */
let chosen: number | undefined;
let lastNumber = 0;
let connection = "Connecting";
let passToStately: ((message: Message) => void) | undefined;
let isRenderDue = false;

function sectionFor(chart: ChartState): HTMLElement {
  const known = sections.get(chart.id);
  if (known) return known;
  const section = document.createElement("section");
  section.dataset.machine = chart.id;
  const heading = section.appendChild(document.createElement("h2"));
  heading.append(`${chart.id} `, Object.assign(document.createElement("span"), { textContent: chart.description }));
  sections.set(chart.id, section);
  // The picture holds only the machine's own names, and they are escaped. Everything else is set as text.
  void drawChart(chart, elk).then((svg) => {
    section.insertAdjacentHTML("beforeend", svg);
    scheduleRender();
  });
  return section;
}

function light({ chart, latest, hasEnded }: Standing): HTMLElement {
  const section = sectionFor(chart);
  section.classList.toggle("ended", hasEnded);
  for (const [kind, name, ids] of [
    ["state", "active", latest?.active],
    ["transition", "taken", latest?.taken],
  ] as const) {
    for (const element of section.querySelectorAll<SVGElement>(`[data-${kind}]`)) {
      element.classList.toggle(name, ids?.includes(element.dataset[kind] ?? "") ?? false);
    }
  }
  return section;
}

function itemFor({ number, stately, active = [] }: SnapshotMessage): HTMLElement {
  const { type, ...fields } = stately.event;
  const details = Object.values(fields).map((value) => JSON.stringify(value));
  const button = document.createElement("button");
  button.textContent = `${(active[0]?.split(".")[0] ?? "").padEnd(13)}${[eventName(type), ...details].join(" ")}`;
  button.title = button.textContent;
  button.addEventListener("click", () => choose(number));
  const item = document.createElement("li");
  item.append(button);
  return item;
}

function listEvents(snapshots: readonly SnapshotMessage[], shown: number | undefined): void {
  const list = byId("events");
  const kept = new Set(snapshots.map(({ number }) => number));
  for (const [number, item] of items) if (!kept.has(number) && items.delete(number)) item.remove();
  for (const message of snapshots)
    if (!items.has(message.number)) items.set(message.number, list.appendChild(itemFor(message)));
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  items.get(shown ?? 0)?.firstElementChild?.setAttribute("aria-current", "true");
  if (chosen === undefined) list.scrollTop = list.scrollHeight;
}

const contextOf = ({ latest }: Standing) =>
  (latest?.stately.snapshot as { context?: { play?: { name: string; board: string[] } } })?.context;

function render(): void {
  isRenderDue = false;
  const all = messages();
  const snapshots = all.filter(isSnapshot);
  const machines = machinesAt(all, chosen ?? Infinity);
  const play = machines.map(contextOf).find((context) => context?.play)?.play;
  const contexts = Object.fromEntries(machines.map((machine) => [machine.chart.id, contextOf(machine)]));
  const wanted = machines.map(light);
  const charts = byId("charts");
  if (wanted.length !== charts.children.length || wanted.some((section, index) => section !== charts.children[index]))
    charts.replaceChildren(...wanted);
  byId("name").textContent = play?.name ?? "";
  byId("board").textContent = play?.board.join("\n") ?? "No game is on.";
  byId("context").textContent = JSON.stringify(contexts, (key, value) => (key === "board" ? undefined : value), 2);
  byId("status").textContent = chosen === undefined ? connection : "Showing the past";
  byId("live").hidden = chosen === undefined;
  listEvents(snapshots, chosen ?? snapshots.at(-1)?.number);
}

/** A timer, since a tab in the background gets no animation frames. */
function scheduleRender(): void {
  if (!isRenderDue) setTimeout(render, 16);
  isRenderDue = true;
}

function choose(number: number | undefined): void {
  chosen = number;
  render();
}

function setConnection(text: string): void {
  connection = text;
  scheduleRender();
}

const stream = new EventSource("events");
stream.addEventListener("open", () => setConnection("Live"));
stream.addEventListener("error", () => setConnection("The game is not answering"));
stream.addEventListener("end", () => {
  stream.close();
  setConnection("The game has ended");
});
stream.addEventListener("message", ({ data }) => {
  const message: Message = JSON.parse(data);
  // A stream that reconnects starts from the backlog again.
  if (message.number <= lastNumber) return;
  lastNumber = message.number;
  backlog.add(message, data);
  passToStately?.(message);
  scheduleRender();
});

byId("live").addEventListener("click", () => choose(undefined));
byId("stately").addEventListener("click", () => {
  passToStately = openStately(messages);
});
