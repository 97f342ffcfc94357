/** Milliseconds on a clock that never goes back. Node's `performance` would take a moment to load. */
export const now = (): number => process.uptime() * 1000;
