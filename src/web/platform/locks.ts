/**
 * A lock lasts until it is released or its tab or worker is gone. A page has no locks if it is not served securely, or
 * if the browser lets it store nothing.
 */
export const holdInBrowser = (name: string): Promise<{ release(): void } | undefined> =>
  new Promise((resolve) => {
    const goWithout = () => resolve({ release() {} });
    const hold = (lock: Lock | null) =>
      lock ? new Promise<void>((release) => resolve({ release })) : resolve(undefined);
    if (navigator.locks) navigator.locks.request(name, { ifAvailable: true }, hold).catch(goWithout);
    else goWithout();
  });
