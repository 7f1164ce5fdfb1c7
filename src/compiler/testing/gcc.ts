import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { forGcc } from './random-program.ts';

export const hasGcc = spawnSync('gcc', ['--version']).status === 0;

/** What each random program prints and returns. They are built as one, since starting gcc is what takes the time. */
export function runWithGcc(programs) {
  const calls = programs.map((_, i) => `printf("=%d\\f", p${i}_main());`);
  const parts = programs.map((program, i) => forGcc(program, `p${i}_`));
  const input = `#include <stdio.h>\n${parts.join('\n')}\nint main(void) { ${calls.join('\n')} }`;
  const folder = mkdtempSync(join(tmpdir(), 'tank-c-'));
  try {
    const binary = join(folder, 'programs.exe');
    execFileSync('gcc', ['-std=c17', '-w', '-fwrapv', '-x', 'c', '-', '-o', binary], { input });
    const printed = execFileSync(binary, { encoding: 'utf8', maxBuffer: 2 ** 28 }).replaceAll('\r', '');
    const runs = printed.split('\f', programs.length).map((text) => text.split('='));
    return runs.map(([output, result]) => ({ output, result: Number(result) }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
