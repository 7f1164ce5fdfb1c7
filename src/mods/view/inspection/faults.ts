import type { ModError } from '../../../engine/index.ts';

export interface Fault {
  readonly mod: string;
  readonly message: string;
  /** In the mod's own text, counted from 1, where the browser tells. */
  readonly line?: number;
}

/** A syntax error has no frame in the mod. A browser tells its place only to a listener for uncaught errors. */
function lineReported(error: Error): number | undefined {
  let line: number | undefined;
  function listen(event: ErrorEvent): void {
    event.preventDefault();
    if (event.filename.startsWith('blob:')) line = event.lineno;
  }
  addEventListener('error', listen, { once: true });
  reportError(error);
  return line;
}

export function faultOf({ mod, message, cause }: ModError): Fault {
  // A game that undoes a step keeps only the message, so the line is read from there.
  const told = Number(/\(line (\d+)\)$/.exec(message)?.[1]);
  if (told) return { mod, message, line: told };
  const line = cause instanceof Error ? lineReported(cause) : undefined;
  return { mod, message: line ? `${message} (line ${line})` : message, line };
}

/** A failure that no one function made, such as data that cannot be saved, names every mod. */
export function blames({ mod }: Fault, id: string): boolean {
  return mod.split('" or "').includes(id);
}
