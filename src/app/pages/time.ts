/** m:ss, or h:mm:ss. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => `${value}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const secondsText = (ms: number): string => (ms < 60_000 ? `${(ms / 1000).toFixed(1)}s` : clockText(ms));
