import type { Endpoint } from 'comlink';
import { stamped } from './version.ts';

/** A worker for Comlink, which never removes its listener. `stop` does, or a call cut short would leak. */
export interface StoppableWorker extends Endpoint {
  stop(): void;
}

const launchers = new Map<string, string>();

/** A worker obeys the page's security policy only if it starts from a blob, so a blob imports its file. */
export function startWorker(path: string): StoppableWorker {
  const text = `import ${JSON.stringify(stamped(path))};`;
  const launcher = launchers.get(path) ?? URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  launchers.set(path, launcher);
  const worker = new Worker(launcher, { type: 'module' });
  const stopping = new AbortController();
  return {
    postMessage: (message, transfer = []) => worker.postMessage(message, transfer),
    addEventListener: (type, listener) =>
      worker.addEventListener(type, listener, { signal: stopping.signal }),
    removeEventListener: (type, listener) => worker.removeEventListener(type, listener),
    stop(): void {
      stopping.abort();
      worker.terminate();
    },
  };
}
