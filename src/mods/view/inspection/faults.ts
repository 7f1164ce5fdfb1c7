import type { ModError } from '../../../engine/index.ts';

export interface Fault {
  readonly mod: string;
  readonly message: string;
  /** In the mod's own text, counted from 1, where the browser tells. */
  readonly line?: number;
}

/** A mod is imported from a blob, and nothing else is. */
const FRAME_IN_MOD = /blob:\S+?:(\d+):\d+/;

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
  if (!(cause instanceof Error)) return { mod, message };
  const line = Number(FRAME_IN_MOD.exec(cause.stack ?? '')?.[1]) || lineReported(cause);
  return { mod, message, line };
}
