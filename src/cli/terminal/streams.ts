// Standard output and standard error, which may be full, closed or slow.
import { fstatSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { whyUnwritable } from '../files/files.ts';
import { printable } from './diagnostics.ts';

const STDOUT = 1;
const FAILURE = 1;

let outputLost = false;

function noteLostOutput(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, and that is no failure.
  if (outputLost || error.code === 'EPIPE') return;
  outputLost = true;
  complain(`Standard output cannot be written. ${whyUnwritable(error)}`);
}

export function watchStreams(): void {
  process.stdout.on('error', noteLostOutput);
  // There is nowhere left to report this, and the result is as good without its notes.
  process.stderr.on('error', () => {});
}

export function print(text: string): void {
  try {
    // Node's stream for a file says nothing when the disk takes only a part of the text.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error) {
    noteLostOutput(error as NodeJS.ErrnoException);
  }
}

export function complain(message: string): void {
  process.stderr.write(`treads: ${printable(message)}\n`);
}

/** Waits for the readers to take what was printed. False if some of standard output was lost. */
export async function flush(): Promise<boolean> {
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((written) => stream.write('', written));
  // A stream reports its error after the write.
  await setImmediate();
  return !outputLost;
}

/** Ends the process, though a mod's timer or socket would keep it alive. */
export async function exit(): Promise<never> {
  process.exit((await flush()) ? process.exitCode : FAILURE);
}

export function fail(message: string): Promise<never> {
  complain(message);
  process.exitCode = FAILURE;
  return exit();
}
