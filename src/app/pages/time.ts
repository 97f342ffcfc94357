import { plural } from "../../games/common/words.js";
/** m:ss, or h:mm:ss. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => `${value}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const secondsText = (ms: number): string => (ms < 60_000 ? `${(ms / 1000).toFixed(1)}s` : clockText(ms));

/** A stretch of time, as roughly as a person would say it. */
export function spanText(ms: number): string {
  const hours = Math.max(Math.round(ms / 3_600_000), 1);
  return hours < 24 ? plural(hours, "hour") : plural(Math.round(hours / 24), "day");
}
