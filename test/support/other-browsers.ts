import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";

// Playwright drives only its own builds of these two, so each is driven by the standard protocol that it speaks.
// Both give `open(address)`, `evaluate(expression)` and `click({x, y}, button)`.

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

function launch(program, args) {
  const home = mkdtempSync(join(tmpdir(), "battlesweeper-browser-"));
  // Firefox must not ask its maker for anything.
  writeFileSync(join(home, "user.js"), ' user_pref("network.dns.disabled", true);');
  const env = { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn(program, args(home), { env, stdio: "ignore", detached: true });
  onTestFinished(async () => {
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
}

const whenReady = (work) => vi.waitFor(work, { timeout: 60_000, interval: 200 });

const clicking = ({ x, y }, button = 0) => [
  {
    type: "pointer",
    id: "mouse",
    parameters: { pointerType: "mouse" },
    actions: [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button },
      { type: "pointerUp", button },
    ],
  },
];

/** Over WebDriver BiDi. */
export async function firefox() {
  const port = await freePort();
  launch("firefox-esr", (home) => [
    "--headless",
    "--no-remote",
    "--profile",
    home,
    "--remote-debugging-port",
    `${port}`,
  ]);
  const socket = await whenReady(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");
    return opening;
  });
  const waiting = new Map();
  socket.on("message", (text) => waiting.get(JSON.parse(text).id)?.(JSON.parse(text)));
  async function call(method, params) {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, message } = await new Promise((resolve) => waiting.set(id, resolve));
    if (!result) throw new Error(message);
    return result;
  }
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.setViewport", { context, viewport: { width: 1366, height: 768 } });
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const { result } = await call("script.evaluate", {
        target: { context },
        expression: `JSON.stringify(${expression})`,
        awaitPromise: false,
      });
      return result?.value && JSON.parse(result.value);
    },
    click: (point, button) => call("input.performActions", { context, actions: clicking(point, button) }),
    screenshot: async () => Buffer.from((await call("browsingContext.captureScreenshot", { context })).data, "base64"),
  };
}

/** Over classic WebDriver, on a virtual display. */
export async function webkit() {
  const port = await freePort();
  launch("xvfb-run", () => ["-a", "-s", "-screen 0 1366x900x24", "WebKitWebDriver", `--port=${port}`]);
  async function call(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await whenReady(() => call("/status"));
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (point, button) => call(`${session}/actions`, { actions: clicking(point, button) }),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
  };
}
