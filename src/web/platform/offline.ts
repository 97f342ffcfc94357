/** Takes a new version if one is waiting. It is called only as the page starts, and so never in mid-game. */
export async function takeNewVersion(): Promise<void> {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("start");
}

/** Keeps the site for use with no network. A browser that will not is no worse off. */
export async function keepOffline(): Promise<void> {
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}
