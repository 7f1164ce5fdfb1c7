// Step 3 of 3: from the checked tree to instructions. Each function is written with as many registers as it likes,
// then given the machine's own and a frame, and at last tidied.
import type { InstructionSet } from '../vm/index.ts';
import type { Case, CFunction, Definition, Loop, Program, Step, Value } from './checking/checked-tree.ts';
import { COMPARISONS } from './checking/constants.ts';
import { type Label, R0 } from './generating/code.ts';
import { jumpIf } from './generating/conditions.ts';
import { choose, evaluate, perform } from './generating/expressions.ts';
import { type FunctionCode, withFrame } from './generating/frame.ts';
import { initialize } from './generating/initial-values.ts';
import { Labels } from './generating/labels.ts';
import { tidy } from './generating/tidy.ts';
import { type Local, type Shared, Writer } from './generating/writer.ts';

export interface Generated {
  /** Those that can run, `main` first. */
  readonly functions: readonly FunctionCode[];
  readonly labels: Labels;
}

/** Where each kind of jump goes from here. */
interface Targets {
  readonly return: Label;
  readonly break?: Label;
  readonly continue?: Label;
  readonly cases?: ReadonlyMap<Case, Label>;
}

export function generate(program: Program, set: InstructionSet): Generated {
  const labels = new Labels(program, set);
  const shared: Shared = { labels, lineCount: 0, evaluate };
  const main = program.functions.find(({ name }) => name === 'main') as CFunction;

  // Only what main leads to is written.
  const writers = new Map<CFunction, Writer>();
  const called = new Set<CFunction>();
  const wanted = new Set([main]);
  for (const owner of wanted) {
    const writer = generateFunction(shared, owner);
    writers.set(owner, writer);
    for (const { mnemonic, operands } of writer.lines) {
      const callee = mnemonic === 'CALL' ? labels.owners.get(operands[0] as Label) : undefined;
      if (callee?.kind === 'function') {
        wanted.add(callee);
        called.add(callee);
      }
    }
  }

  const ordered = [main, ...program.functions.filter((owner) => owner !== main && wanted.has(owner))];
  const functions = ordered.map((owner) => withFrame(owner, writers.get(owner) as Writer, called.has(owner)));
  return { functions: tidy(functions), labels };
}

function generateFunction(shared: Shared, owner: CFunction): Writer {
  const { head, parameters, body } = owner.definition as Definition;
  const writer = new Writer(shared, head);
  const locals = parameters.map((parameter, i) => {
    writer.argumentSlots.push({ offset: i + 1 });
    return writer.declare(parameter, writer.argumentSlots[i]);
  });
  const [end] = writer.labelsFor('return', '');
  generateStep(writer, body, { return: end });
  for (const { scope } of locals) scope.to = writer.position;
  writer.mark(end);
  return writer;
}

function generateStep(writer: Writer, step: Step, targets: Targets, previous?: Step): void {
  if ('at' in step) writer.at = step.at;
  switch (step.kind) {
    case 'block':
      generateBlock(writer, step.steps, targets);
      break;
    case 'evaluate':
      perform(writer, step.value);
      break;
    case 'return':
      generateReturn(writer, step.value, targets.return);
      break;
    case 'break':
    case 'continue':
      writer.emit('JMP', targets[step.kind] as Label);
      break;
    case 'if': {
      const [otherwise, end] = writer.labelsFor('if', 'else', 'end');
      jumpIf(writer, step.test, false, step.otherwise ? otherwise : end);
      generateStep(writer, step.body, targets);
      if (step.otherwise) {
        writer.emit('JMP', end);
        writer.mark(otherwise);
        generateStep(writer, step.otherwise, targets);
      }
      writer.mark(end);
      break;
    }
    case 'while':
    case 'do':
    case 'for':
      generateLoop(writer, step, targets, previous);
      break;
    case 'switch':
      generateSwitch(writer, step, targets);
      break;
    case 'cases':
      for (const entry of step.cases) writer.mark(targets.cases?.get(entry) as Label);
      generateStep(writer, step.body, targets);
      break;
  }
}

function generateBlock(writer: Writer, steps: readonly Step[], targets: Targets): void {
  const locals: Local[] = [];
  for (const [i, step] of steps.entries()) {
    if (step.kind !== 'declare') {
      generateStep(writer, step, targets, steps[i - 1]);
      continue;
    }
    writer.at = step.at;
    const local = writer.declare(step.variable);
    if (step.words) initialize(writer, step.variable, step.words);
    // It needs no register while its first value is worked out.
    local.scope.from = writer.position;
    locals.push(local);
  }
  for (const { scope } of locals) scope.to = writer.position;
}

function generateReturn(writer: Writer, value: Value | undefined, end: Label): void {
  if (value?.kind === 'conditional') choose(writer, value, (chosen) => generateReturn(writer, chosen, end));
  else if (value) writer.emit('SET', R0, evaluate(writer, value));
  writer.emit('JMP', end);
}

/** The test is at the bottom, so that each round takes one jump and not two. */
function generateLoop(writer: Writer, loop: Loop, targets: Targets, previous?: Step): void {
  const { kind, test, step } = loop;
  const [top, next, testing, end] = writer.labelsFor(kind, '', 'next', 'test', 'end');
  if (kind !== 'do' && test && !passesAtFirst(test, previous)) writer.emit('JMP', testing);
  writer.loops++;
  writer.mark(top);
  generateStep(writer, loop.body, { ...targets, break: end, continue: step ? next : testing });
  if (step) {
    writer.at = step.at;
    writer.mark(next);
    perform(writer, step);
  }
  writer.at = test?.at ?? loop.at;
  writer.mark(testing);
  if (test) jumpIf(writer, test, true, top);
  else writer.emit('JMP', top);
  writer.loops--;
  writer.mark(end);
}

/** True of `while (1)`, and of `i < 10` straight after `i = 0`. */
function passesAtFirst(test: Value, previous?: Step): boolean {
  if (test.kind === 'number') return test.value !== 0;
  if (test.kind !== 'comparison' || test.left.kind !== 'variable' || test.right.kind !== 'number')
    return false;
  const { variable } = test.left;
  let start: Value | undefined;
  if (previous?.kind === 'declare' && previous.variable === variable) start = previous.words?.[0].value;
  if (previous?.kind === 'evaluate' && previous.value.kind === 'assign' && !previous.value.operator) {
    const { left, right } = previous.value;
    if (left.kind === 'variable' && left.variable === variable) start = right;
  }
  return start?.kind === 'number' && COMPARISONS[test.operator](start.value, test.right.value);
}

function generateSwitch(writer: Writer, step: Step & { kind: 'switch' }, targets: Targets): void {
  const names = step.cases.map(({ value }) =>
    value ? `case_${value.value}`.replace('-', 'minus_') : 'default',
  );
  const [end, ...labels] = writer.labelsFor('switch', 'end', ...names);
  const subject = writer.inRegister(writer.steady(evaluate(writer, step.value)));
  step.cases.forEach(({ value }, i) => {
    if (!value) return;
    writer.emit('CMP', subject, evaluate(writer, value));
    writer.emit('JE', labels[i]);
  });
  writer.emit('JMP', labels[names.indexOf('default')] ?? end);
  const cases = new Map(step.cases.map((entry, i) => [entry, labels[i]]));
  generateStep(writer, step.body, { ...targets, break: end, cases });
  writer.mark(end);
}
