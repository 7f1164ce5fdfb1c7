/** A checksum of the built site. `npm run dev` has none. */
export const VERSION: string | undefined = globalThis.document?.documentElement.dataset.version;

/** The address of this version's own copy of a file that script asks for by name, such as a worker. */
export function stamped(path: string): URL {
  return new URL(VERSION ? path.replace(/^[^./]+/, `$&-${VERSION}`) : path, document.baseURI);
}

const launchers = new Map<string, string>();

/** A worker obeys the page's security policy only if it starts from a blob, so a blob imports its file. */
export function startWorker(path: string): Worker {
  const text = `import ${JSON.stringify(stamped(path))};`;
  const launcher = launchers.get(path) ?? URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  launchers.set(path, launcher);
  return new Worker(launcher, { type: 'module' });
}

/** Comlink holds a worker for as long as its proxy lives, and an error handler may hold the proxy. */
export function stopWorker(worker: Worker): void {
  worker.onerror = null;
  worker.terminate();
}
