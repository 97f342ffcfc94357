import { h, render } from "preact";
import type { ChartState } from "../../app/inspector/chart.js";
import { App } from "./app.js";
import { pictureOf } from "./chart-pane.js";
import { Feed, type Heard } from "./feed.js";

const feed = new Feed(show);

function show(heard: Heard): void {
  render(h(App, { ...heard, openStately: () => feed.openStately() }), document.body);
}

async function start(): Promise<void> {
  show({ connection: "connecting", moments: [], charts: [] });
  const chartsFirst: ChartState[] = await (await fetch("charts")).json();
  await Promise.all(chartsFirst.map(pictureOf));
  feed.connect();
}

start().catch(() => show({ connection: "lost", moments: [], charts: [] }));
