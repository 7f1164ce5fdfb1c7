// A second opinion for the debugger: a match stepped by hand, with no probe, and with all of memory copied each step.
import fc from 'fast-check';
import {
  CMP,
  createCpu,
  decode,
  InstructionSet,
  PC,
  Processor,
  SP,
  STORED_REGISTERS,
} from '../../vm/index.ts';
import { fieldOf } from '../rules/field.ts';
import { tankHostOf } from '../rules/tank-host.ts';
import { matchOf, randomFullMatch, resumed, ruleset } from './matches.ts';

/**
 * Blue's state at each of its places, in order. `reads` and `writes` are those of the step that led there,
 * and `runs` is the index of the instruction that the next step runs, if it runs one.
 */
export function plainSteps(description) {
  const match = matchOf(description);
  const states = [];
  let known = { frames: [], lastRead: [], lastWrite: [], reads: [], writes: [] };
  const note = (source, turn, steps) => {
    const { registers, memory, output } = source.detail(0);
    const place = { turn, steps: steps > 0 ? { 0: steps } : {} };
    states.push({ ...known, place, registers, memory: memory.slice(), output });
  };

  note(match, 0, 0);
  while (!match.outcome && !match.board().tanks[0].halted) {
    const copy = resumed(ruleset, match.snapshot());
    let steps = 0;
    for (const step of stepsOfTurn(copy)) {
      if (steps > 0) note(copy, match.turn, steps);
      states.at(-1).runs = step.address;
      const { reads = [], writes = [], frame } = step.make();
      const sp = copy.detail(0).registers[SP];
      known = {
        frames: [...known.frames.filter(({ slot }) => slot >= sp), ...(frame ? [frame] : [])],
        lastRead: reads.length > 0 ? reads : known.lastRead,
        lastWrite: writes.length > 0 ? writes : known.lastWrite,
        reads,
        writes,
      };
      steps++;
    }
    if (steps === 0) known = { ...known, reads: [], writes: [] };
    match.step();
    note(match, match.turn, 0);
  }
  return states;
}

function* stepsOfTurn(match) {
  const { world } = match;
  const [entity] = world.shared(fieldOf).tanks.entities;
  const store = world.store(Processor);
  const program = store.program[entity];
  const operations = decode(program, InstructionSet.of(ruleset));
  const cpu = createCpu(world, world.shared(tankHostOf));
  let isOver = false;

  function interrupt() {
    const { registers, memory } = match.detail(0);
    const [event, sp] = [store.waiting[entity] & 1 ? 0 : 1, registers[SP] - 2];
    isOver = sp < 4096 - program.stackSize;
    if (isOver) return {};
    const target = store.handlers[entity * 2 + event];
    memory.set([registers[CMP], registers[PC]], sp);
    store.registers.set([sp, target], entity * STORED_REGISTERS + SP);
    store.inHandler[entity] = 1;
    const frame = { event, from: registers[PC], target, slot: sp + 1, returnsTo: registers[PC] };
    return { writes: [sp, sp + 1], frame };
  }

  function instruction() {
    const { registers } = match.detail(0);
    const [from, sp] = [registers[PC], registers[SP]];
    const {
      instruction: { name },
      operands,
    } = operations[from];
    const sum = ({ value, base }) => value + (registers[base] ?? 0);
    const result = cpu(entity, 1);
    isOver = result !== 'thinking';
    if (result === 'halted') return {};
    if (name === 'LOAD') return { reads: [sum(operands[1])] };
    if (name === 'STORE') return { writes: [sum(operands[0])] };
    const frame = { from, target: match.detail(0).registers[PC], slot: sp - 1, returnsTo: from + 1 };
    const effects = {
      PUSH: { writes: [sp - 1] },
      CALL: { writes: [sp - 1], frame },
      POP: { reads: [sp] },
      RET: { reads: [sp] },
      IRET: { reads: [sp, sp + 1] },
    };
    return effects[name] ?? {};
  }

  if (store.waiting[entity] && !store.inHandler[entity]) yield { make: interrupt };
  for (let count = 0; count < 50 && !isOver; count++) {
    const address = match.detail(0).registers[PC];
    if (address === operations.length) return;
    yield { address, make: instruction };
  }
}

const line = fc.constantFrom(
  ...[
    'MOV_F',
    'MOV_F',
    'MOV_B',
    'NOP / MOV_F / NOP',
    'ROT_L',
    'FIRE',
    'ADD R0, 1',
    'OUT R0',
    'CALL @',
    'CALL @',
    'CALL @',
  ],
  ...[
    'SET R1, @ / CALL R1',
    'PUSH R0 / CALL @ / ADD SP, 1',
    'SUB SP, 3 / STORE [SP + 1], R0 / CALL @ / ADD SP, 3',
  ],
  ...['PUSH PX / POP R1', 'STORE [data + DIR], R0', 'STORE [1], TURN', 'SET R1, 2 / LOAD R1, [R1]'],
  'LOAD R4, [SP] / STORE [SP], 0 / NOP / STORE [SP], R4',
);

/** Few random programs return from a call. In these, each function calls only later ones, and returns. */
const callingProgram = fc
  .array(fc.array(line, { minLength: 1, maxLength: 3 }), { minLength: 3, maxLength: 6 })
  .map(([handler, ...bodies]) => {
    const text = (body, callee) => body.join(' / ').replaceAll('@', `f${callee}`);
    return [
      '.stack 60 / data: .word 1, 2, 3, 4 / ON BUMP, handler / ON HIT, handler / top: CALL f0 / MOV_F / JMP top',
      `handler: ${text(handler, bodies.length - 1)} / IRET`,
      ...bodies.map((body, i) => `f${i}: ${text(body, i + 1)} / RET`),
      `f${bodies.length}: RET`,
    ].join(' / ');
  });

/** Long enough to pass a keyframe. */
export const steppedMatch = fc
  .tuple(randomFullMatch, fc.option(callingProgram, { freq: 3 }))
  .map(([match, calling]) => ({ ...match, blue: calling ?? match.blue, turns: Math.min(match.turns, 22) }));
