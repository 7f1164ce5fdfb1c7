const NAME = 'treads-and-tombs/tombs';
/** Long enough for a page that is being reloaded to let go. */
const WAIT_MS = 600;

/**
 * Makes this the one tab that plays the Tombs. Resolves to a function that lets go, or to nothing if another is.
 * `onLost` is called if another tab took over while this one was frozen.
 */
export function claimTombs(onLost: () => void): Promise<(() => void) | undefined> {
  if (!navigator.locks) return claimByAsking(onLost);
  return new Promise((resolve) => {
    navigator.locks
      .request(
        NAME,
        { signal: AbortSignal.timeout(WAIT_MS) },
        () => new Promise<void>((release) => resolve(release)),
      )
      .catch((error: Error) => resolve(error.name === 'SecurityError' ? claimByAsking(onLost) : undefined));
  });
}

/** A page served over plain HTTP, as in many schools, has no Web Locks. */
function claimByAsking(onLost: () => void): Promise<(() => void) | undefined> {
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
