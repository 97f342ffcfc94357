import type { Message } from "../../../app/inspector/moment.js";

// A shared worker. A browser allows six connections to a server, so all its tabs share this one stream.

export type Connection = "connecting" | "open" | "lost" | "ended";

export type Relayed = Message | Connection;

const tabs: MessagePort[] = [];
let stream: EventSource | undefined;

function tell(relayed: Relayed): void {
  for (const tab of tabs) tab.postMessage(relayed);
}

// A new tab needs the backlog, with which every stream begins. The other tabs skip what they have.
addEventListener("connect", (event) => {
  tabs.push((event as MessageEvent).ports[0]);
  stream?.close();
  stream = new EventSource("events");
  stream.addEventListener("open", () => tell("open"));
  stream.addEventListener("error", () => tell("lost"));
  stream.addEventListener("message", ({ data }) => tell(JSON.parse(data)));
  stream.addEventListener("end", () => {
    stream?.close();
    tell("ended");
  });
});
