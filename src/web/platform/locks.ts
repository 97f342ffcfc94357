/** A lock lasts until it is released or its tab or worker is gone. A page that is not served securely has no locks. */
export const holdInBrowser = (name: string): Promise<{ release(): void } | undefined> =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve({ release() {} });
    void navigator.locks.request(name, { ifAvailable: true }, (lock) =>
      lock ? new Promise<void>((release) => resolve({ release })) : resolve(undefined),
    );
  });
