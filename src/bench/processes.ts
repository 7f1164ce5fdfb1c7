import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface Run<Output> {
  readonly seconds: number;
  /** The most memory that the process held, in MiB. */
  readonly peak: number;
  readonly output: Output;
}

const REPORT_PEAK = "process.on('exit', () => process.stderr.write(String(process.resourceUsage().maxRSS)))";

/** Times a script of dist/ from the start of Node to its end. The script prints JSON. */
export function runScript<Output>(script: string, ...args: string[]): Run<Output> {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`, path, ...args],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${script} failed: ${stderr}`);
  return { seconds, peak: Number(/\d+$/.exec(stderr)?.[0]) / 1024, output: JSON.parse(stdout) };
}
