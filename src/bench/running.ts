import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Registers } from '../vm/index.ts';
import { runScript } from './processes.ts';
import { type Figure, median } from './report.ts';

const STEPS = 400_000_000;
const ROUNDS = 3;

/** None of them ever halts. " / " stands for a new line. */
const BUSY: Readonly<Record<string, string>> = {
  Arithmetic: `top: SET R0, 100 / mix: ADD R1, R0 / XOR R2, R1 / AND R2, 255 / MUL R3, 3 / ADD R3, 1
    CMP R2, 128 / JL low / SUB R1, 7 / low: DJNZ R0, mix / JMP top`,
  'Sums of digits': `top: ADD R0, 7 / SET R1, R0 / digit: SET R2, R1 / MOD R2, 10 / ADD R3, R2 / DIV R1, 10
    CMP R1, 0 / JG digit / JMP top`,
  Recursion: `top: SET R0, 15 / CALL fib / OUT R0 / JMP top / fib: CMP R0, 2 / JL done / SUB R0, 1 / PUSH R0
    CALL fib / POP R1 / PUSH R0 / SET R0, R1 / SUB R0, 1 / CALL fib / POP R1 / ADD R0, R1 / done: RET`,
  'Insertion sort': `list: .zero 200 / top: SET R0, 200 / fill: MUL R7, 31 / ADD R7, 17 / STORE [list + R0 - 1], R7
    DJNZ R0, fill / next: ADD R0, 1 / CMP R0, 200 / JE top / LOAD R2, [list + R0] / SET R1, R0
    back: LOAD R3, [list + R1 - 1] / CMP R3, R2 / JLE put / STORE [list + R1], R3 / DJNZ R1, back
    put: STORE [list + R1], R2 / JMP next`,
};

/** `treads run` and the plain model on busy programs, each as a whole process. */
export function benchRunning(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'treads-bench-'));
  try {
    return Object.entries(BUSY).map(([name, text]) => {
      const file = join(folder, 'busy.asm');
      writeFileSync(file, text.replaceAll(' / ', '\n'));
      return compare(name, file);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compare(name: string, file: string): Figure {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    plain: runScript<{ registers: Registers }>('model-run.js', file, `${STEPS}`),
    ours: runScript<{ registers: Registers }>('treads.js', 'run', file, '--steps', `${STEPS}`, '--json'),
  }));
  const [{ plain: expected, ours: got }] = rounds;
  if (JSON.stringify(got.output.registers) !== JSON.stringify(expected.output.registers))
    throw new Error(`The CPU and the model disagree on ${name}.`);

  const rateOf = (who: 'plain' | 'ours'): number =>
    STEPS / 1e6 / median(rounds.map((round) => round[who].seconds));
  const [plain, ours] = [rateOf('plain'), rateOf('ours')];
  return {
    name: `${name}: ${Math.round(ours)} and ${Math.round(plain)} M steps/s`,
    value: `${(ours / plain).toFixed(2)} of the model`,
    target: { text: '1.15', met: ours / plain >= 1.15 },
  };
}
