// A page that hangs can write nothing, so a note is left before a mod's code runs, and taken away afterwards.

const PREFIX = 'treads-and-tombs/running-mods/';
/** A note that is younger than this may be from another tab, which is still at work. */
const GRACE_MS = 2000;
const POLL_MS = 100;

const key = PREFIX + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
let running = 0;

/** With storage blocked there are no notes, and no stored mods either. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const othersNotes = (storage: Storage): string[] =>
  Object.keys(storage).filter((other) => other.startsWith(PREFIX) && other !== key);

const removeNote = (): void => withStorage((storage) => storage.removeItem(key));

// A page that gets `pagehide` has not hung, however soon it is reloaded.
addEventListener('pagehide', removeNote);

/** Leaves the note. Returns the function that takes it away. */
export function noteAttempt(): () => void {
  if (running++ === 0) withStorage((storage) => storage.setItem(key, String(Date.now())));
  return () => {
    if (--running === 0) removeNote();
  };
}

/** Leaves the note until the present task is over. */
export function noteThisTask(): void {
  if (running === 0) setTimeout(noteAttempt());
}

export async function didHang(): Promise<boolean> {
  const deadline = Date.now() + GRACE_MS + POLL_MS;
  for (;;) {
    const ages = withStorage((storage) =>
      othersNotes(storage).map((other) => Math.abs(Date.now() - Number(storage[other]))),
    );
    if (ages?.some((age) => age >= GRACE_MS)) return true;
    // A tab that is playing leaves one fresh note after another.
    if (!ages?.length || Date.now() > deadline) return false;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

export function forgetHangs(): void {
  withStorage((storage) => {
    for (const other of othersNotes(storage)) storage.removeItem(other);
  });
}
