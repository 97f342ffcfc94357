import { render } from "preact";
import type { ChartState } from "../../../app/inspector/chart.js";
import type { Message } from "../../../app/inspector/moment.js";
import { prepare } from "../chart/pictures.js";
import { feedTo } from "../feed.js";
import { Inspector } from "../inspector.js";
import type { Connection, Relayed } from "./relay.js";
import { openStately, StatelyButton } from "./stately.js";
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
let passToStately: ((message: Message) => void) | undefined;

const { backlog, hear, redraw } = feedTo((heard) =>
  render(
    <Inspector {...heard} trouble={TROUBLES[connection]} keyboard={window} title={<h1>BattleSweeper inspector</h1>}>
      <StatelyButton
        onConfirm={() => {
          passToStately = openStately(() => backlog.after());
        }}
      />
    </Inspector>,
    document.querySelector("main") as Element,
  ),
);

function take(relayed: Relayed): void {
  if (typeof relayed === "string") {
    connection = relayed;
    redraw();
  } else if (relayed.number > lastNumber) {
    lastNumber = relayed.number;
    hear(relayed);
    passToStately?.(relayed);
  }
}

async function start(): Promise<void> {
  redraw();
  const chartsFirst: ChartState[] = await (await fetch("charts.json")).json();
  await Promise.all(chartsFirst.map(prepare));
  new SharedWorker("relay.js").port.onmessage = ({ data }) => take(data);
}

start().catch(() => take("lost"));
