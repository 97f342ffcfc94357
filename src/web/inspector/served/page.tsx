import { render } from "preact";
import type { ChartState } from "../../../app/inspector/chart.js";
import { prepare } from "../chart/pictures.js";
import { feedTo } from "../feed.js";
import { Inspector } from "../inspector.js";
import type { Connection, Relayed } from "./relay.js";
import { bridgeToStately, StatelyButton } from "./stately.js";
import "../../styles/theme.css";
import "../../styles/base.css";
import "./page.css";

// The page of `--inspect`, which hears from the program through its server.

const TROUBLES: Record<Connection, string | undefined> = {
  connecting: "Connecting",
  open: undefined,
  lost: "The program is not answering",
  ended: "The program has closed",
};

let connection: Connection = "connecting";
let lastNumber = 0;

const { backlog, hear, redraw } = feedTo(() =>
  render(
    <Inspector
      backlog={backlog}
      trouble={TROUBLES[connection]}
      keyboard={window}
      title={<h1>BattleSweeper inspector</h1>}
    >
      <StatelyButton onConfirm={stately.open} />
    </Inspector>,
    document.querySelector("main") as Element,
  ),
);

const stately = bridgeToStately(backlog);

function take(relayed: Relayed): void {
  if (typeof relayed === "string") {
    connection = relayed;
    redraw();
  } else if (relayed.number > lastNumber) {
    lastNumber = relayed.number;
    hear(relayed);
    stately.pass(relayed);
  }
}

async function start(): Promise<void> {
  redraw();
  const chartsFirst: ChartState[] = await (await fetch("charts.json")).json();
  await Promise.all(chartsFirst.map(prepare));
  new SharedWorker("relay.js").port.onmessage = ({ data }) => take(data);
}

start().catch(() => take("lost"));
