const NAME = 'treads-and-tombs/tombs';
/** Long enough for a page that is being reloaded to let go. */
const WAIT_MS = 600;

/**
 * Locks the Tombs to this tab. Resolves to a function that unlocks it, or to nothing if another tab has it.
 * `onLost` is called if another tab took over while this one was frozen.
 */
export async function lockTombs(onLost: () => void): Promise<(() => void) | undefined> {
  if (!navigator.locks) return lockByBroadcast(onLost);
  try {
    // The first try has no time limit, which a slow machine would take for another tab.
    return (await lock({ ifAvailable: true })) ?? (await lock({ signal: AbortSignal.timeout(WAIT_MS) }));
  } catch (error) {
    return (error as Error).name === 'SecurityError' ? lockByBroadcast(onLost) : undefined;
  }
}

function lock(options: LockOptions): Promise<(() => void) | undefined> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(NAME, options, (held) =>
        held ? new Promise<void>((release) => resolve(release)) : resolve(undefined),
      )
      .catch(reject);
  });
}

/** A page served over plain HTTP, as in many schools, has no Web Locks. */
function lockByBroadcast(onLost: () => void): Promise<(() => void) | undefined> {
  const channel = new BroadcastChannel(NAME);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      channel.postMessage('mine');
      channel.onmessage = ({ data }): void => {
        if (data === 'anyone?') channel.postMessage('taken');
        if (data !== 'mine') return;
        channel.close();
        onLost();
      };
      resolve(() => channel.close());
    }, WAIT_MS);
    channel.onmessage = (): void => {
      clearTimeout(timer);
      channel.close();
      resolve(undefined);
    };
    channel.postMessage('anyone?');
  });
}
