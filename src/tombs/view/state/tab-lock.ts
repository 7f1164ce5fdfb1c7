const NAME = 'treads-and-tombs/tombs';
/** Long enough for a page that is being reloaded to let go. */
const WAIT_MS = 600;

/** Makes this the one tab that plays the Tombs. Resolves to a function that lets go, or to nothing if another is. */
export function claimTombs(): Promise<(() => void) | undefined> {
  if (!navigator.locks) return claimByAsking();
  return new Promise((resolve) => {
    navigator.locks
      .request(
        NAME,
        { signal: AbortSignal.timeout(WAIT_MS) },
        () => new Promise<void>((release) => resolve(release)),
      )
      .catch((error: Error) => resolve(error.name === 'SecurityError' ? claimByAsking() : undefined));
  });
}

/** A page served over plain HTTP, as in many schools, has no Web Locks. */
function claimByAsking(): Promise<(() => void) | undefined> {
  const channel = new BroadcastChannel(NAME);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      channel.onmessage = ({ data }): void => void (data === 'anyone?' && channel.postMessage('taken'));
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
