// How a lesson is tried with no arena.
import type { Ruleset } from '../../engine/index.ts';
import {
  attachProbe,
  MEMORY_WORDS,
  mnemonicAt,
  Processor,
  StandaloneMachine,
  type StandaloneSetup,
  WORDS,
} from '../../vm/index.ts';
import { compared } from './expectation.ts';
import { counted, ERROR_MESSAGES } from './faults.ts';
import { DEFAULT_TEST_STEPS, expectedOf, type Layout, type RoutineCall } from './layout.ts';
import type { LessonRunner } from './lesson.ts';
import { overrunOf } from './places.ts';
import { CALLERS_REGISTERS, testSetupOf } from './test-setup.ts';
import type { Trial, TrialProgram } from './trial.ts';

export function testRunner(ruleset: Ruleset): LessonRunner {
  return {
    trials({ layouts, needs = [] }, program, onInstruction): Trial[] {
      const machine = new StandaloneMachine(ruleset);
      const calls = new Map<number, number>();
      let wasCall = false;
      // A probe costs most of the CPU's speed.
      if (needs.length > 0 || layouts.some(({ expect }) => expect?.calls)) {
        attachProbe(machine.world, (_, address) => {
          onInstruction(address);
          if (wasCall) calls.set(address, (calls.get(address) ?? 0) + 1);
          wasCall = mnemonicAt(program.bytecode, address) === 'CALL';
        });
      }
      return layouts.map((layout) => {
        calls.clear();
        wasCall = false;
        return runTest(machine, layout, program, (index) => calls.get(index) ?? 0);
      });
    },
  };
}

function runTest(
  machine: StandaloneMachine,
  layout: Layout,
  program: TrialProgram,
  callsOf: (index: number) => number,
): Trial {
  const setup = testSetupOf(layout, program);
  if (typeof setup === 'string') return { passed: false, turn: 0, turns: 0, fault: setup };
  const { steps, registers, output, haltReason } = machine
    .start(setup)
    .run(layout.steps ?? DEFAULT_TEST_STEPS);
  const { got, fault: wrong } = compared(
    expectedOf(layout),
    { registers, output, read: (address) => machine.read(address), callsOf },
    program,
  );
  const where = `at line ${program.lines[registers.PC] ?? program.lines.at(-1)}`;
  const mnemonic = mnemonicAt(program.bytecode, registers.PC);
  const top = registers.SP < MEMORY_WORDS ? machine.read(registers.SP) : undefined;

  function faultOf(started: StandaloneSetup): string | undefined {
    if (haltReason === null)
      return `After ${counted(steps, 'step')}, your program had still not finished: it was ${where}. Does one of its loops have no way out?`;
    if (haltReason !== 'END') return ERROR_MESSAGES[haltReason](where, mnemonic, top);
    const fault = (layout.call && brokenConvention(machine, layout.call, started)) ?? wrong;
    return fault && mnemonic === 'IN' ? `${fault} It ended ${where}, where IN found no input left.` : fault;
  }

  const failure = faultOf(setup);
  const fault = failure ? [failure, overrunOf(program, layout.given?.memory)].filter(Boolean).join(' ') : '';
  return { passed: fault === '', turn: steps, turns: steps, fault, got };
}

function brokenConvention(
  { world, entity, registers }: StandaloneMachine,
  { routine }: RoutineCall,
  { bytecode, registers: before = {} }: StandaloneSetup,
): string | undefined {
  const last = mnemonicAt(bytecode, world.store(Processor).latest[entity]);
  if (last !== 'RET' || registers.PC * WORDS < bytecode.words.length)
    return `${routine} never went back to its caller. It must end with RET.`;
  // RET has taken the return address.
  const extra = (before.SP ?? 0) + 1 - registers.SP;
  if (extra !== 0)
    return `${routine} returned with ${counted(Math.abs(extra), 'word')} too ${extra > 0 ? 'many' : 'few'} on the stack. It must leave SP as it was: the caller removes the arguments.`;
  const spoilt = (Object.keys(CALLERS_REGISTERS) as (keyof typeof CALLERS_REGISTERS)[]).find(
    (name) => registers[name] !== before[name],
  );
  return (
    spoilt &&
    `${routine} returned with ${registers[spoilt]} in ${spoilt}, where its caller had ${before[spoilt]}. A routine must put back R4 to R7: PUSH each one that it uses, and POP it before RET.`
  );
}
