import {
  type Bytecode,
  decode,
  type InstructionSet,
  type Operation,
  STORED_REGISTERS,
} from '../../vm/index.ts';
import { controlFlowOf, reachedFrom } from './control-flow.ts';
import { liveAddresses, registersRead } from './live-code.ts';

/** What is compared of a program: each short run of steps that it can take. Work it out once for each program. */
export type Fingerprint = ReadonlySet<string>;

const RUN_LENGTH = 3;
/** Of the runs that only the longer program has, no more than these count, so that padding cannot hide a copy. */
const MOST_EXTRA = 40;
/** These are easily added, and are where two ways of writing one program differ most. Only their sensors count. */
const IGNORED = ['SET', 'LOAD', 'STORE', 'PUSH', 'POP', 'CMP', 'ADD', 'SUB'];

/** An instruction without its registers and constants. It is empty for one that is not a step. */
function stepOf(operation: Operation, set: InstructionSet): string {
  const { name, flow, jumpsOn = [] } = operation.instruction;
  // A jump and its opposite are one step, and so are `JL` and `JLE`.
  if (flow === 'branch') return jumpsOn.includes(-1) === jumpsOn.includes(1) ? 'if equal' : 'if less';
  if (flow === 'count') return 'if equal';
  const sensors = registersRead(operation).filter((register) => register >= STORED_REGISTERS);
  const names = sensors.map((sensor) => set.registers[sensor].name);
  return [...(IGNORED.includes(name) ? [] : [name]), ...names].join(' ');
}

/** Throws if the set cannot run the program. */
export function fingerprintOf(bytecode: Bytecode, set: InstructionSet): Fingerprint {
  const operations = decode(bytecode, set);
  if (typeof operations === 'string') throw new Error(`The program cannot be compared: ${operations}.`);
  const flow = controlFlowOf(operations);
  const live = liveAddresses(operations, flow);
  const steps = operations.map((operation, at) => (live.has(at) ? stepOf(operation, set) : ''));
  const isStep = (at: number): boolean => steps[at] !== '';
  const nextSteps = steps.map((_, at) =>
    isStep(at) ? reachedFrom(flow.successors[at], flow.successors, isStep).filter(isStep) : [],
  );

  let runs = steps.map((step) => (step ? [step] : []));
  for (let length = 1; length < RUN_LENGTH; length++) {
    const shorter = runs;
    runs = steps.map((step, at) => {
      const rests = new Set(nextSteps[at].flatMap((next) => shorter[next]));
      return rests.size > 0 ? [...rests].map((rest) => `${step}, ${rest}`) : shorter[at];
    });
  }
  return new Set(runs.flat());
}

/** From 0, for programs with nothing in common, to 1. It is the same either way round. */
export function likeness(one: Fingerprint, other: Fingerprint): number {
  const [shorter, longer] = one.size <= other.size ? [one, other] : [other, one];
  let shared = 0;
  for (const run of shorter) if (longer.has(run)) shared++;
  return shared === 0 ? 0 : shared / (shorter.size + Math.min(longer.size - shared, MOST_EXTRA));
}
