import type { JSX } from 'preact';
import {
  DIRECTIVES,
  exampleOf,
  type Instruction,
  instructionRefusal,
  LBL_FORM,
  MEMORY_WORDS,
  type Register,
  registerRefusal,
  syntaxOf,
} from '../../vm/index.ts';
import { CReference } from './c/c-reference.tsx';
import { type Dialect, meaningOf, meaningsIn } from './dialect.ts';
import { registerHelp } from './help.ts';

interface Entry {
  readonly term: string;
  readonly text: string;
  readonly example?: string;
}

function entryOf(form: Instruction, dialect: Dialect): Entry {
  const { aliases, operands } = form;
  const summary = meaningOf(form, meaningsIn(dialect));
  return {
    term: syntaxOf(form),
    text: aliases?.length ? `${summary} Also written ${aliases.join(' or ')}.` : summary,
    example: operands.length > 0 ? exampleOf(form, dialect) : undefined,
  };
}

function Section({
  title,
  colour,
  entries,
}: {
  title: string;
  colour: string;
  entries: readonly Entry[];
}): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {entries.map(({ term, text, example }) => (
          <div key={term}>
            <dt class={`asm-${colour}`} translate={false}>
              {term}
            </dt>
            <dd>
              {text} {example && <code>{example}</code>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Every instruction, register and named value that may be used, from the same tables as the assembler's. */
export function Reference(dialect: Dialect): JSX.Element {
  return dialect.syntax === 'c' ? <CReference {...dialect} /> : <AssemblyReference {...dialect} />;
}

function AssemblyReference(dialect: Dialect): JSX.Element {
  const { set, core, standalone, full } = dialect;
  const meanings = meaningsIn(dialect);
  const forms: Instruction[] = [LBL_FORM, ...set.instructions].filter(
    (form) => !instructionRefusal(form, dialect),
  );
  const instructions = (fits: (form: Instruction) => unknown): Entry[] =>
    forms.filter(fits).map((form) => entryOf(form, dialect));
  const group = (isCore: boolean, isAction: boolean): Entry[] =>
    instructions((form) => !form.extended && !!form.core === isCore && !!form.action === isAction);
  const registers = (fits: (register: Register) => unknown): Entry[] =>
    set.registers
      .filter((register, number) => fits(register) && !registerRefusal(number, dialect))
      .map((register) => ({ term: register.name, text: registerHelp(register, dialect) }));

  const memory = (form: Instruction): boolean =>
    form.uses === 'memory' || form.uses === 'input' || form.uses === 'output';
  const addresses = (
    <p>
      Memory has {MEMORY_WORDS.toLocaleString('en')} words, with the stack at its top. An address is a sum
      with one register at most: <code>[list + R1 - 1]</code>. A label, a constant or <code>'A'</code> can
      stand for a number. <code>JMP R0</code> and <code>CALL R0</code> go to the instruction whose index is in
      the register. A label such as <code>.loop</code> is local to the plain label above it.
    </p>
  );
  const directives = DIRECTIVES.map(({ syntax, summary, example }) => ({
    term: syntax,
    text: summary,
    example,
  }));

  if (standalone && !core) {
    return (
      <div class="reference">
        <p>
          <code>r</code> is R0 to R7 or ACC, and <code>v</code> is a number or any register. A comment starts
          with <code>;</code>
        </p>
        {addresses}
        <Section title="Memory, input and output" colour="instruction" entries={instructions(memory)} />
        <Section
          title="Flow and maths"
          colour="instruction"
          entries={instructions((form) => !memory(form) && form.uses !== 'interrupts')}
        />
        <Section title="Directives" colour="directive" entries={directives} />
        <Section title="Registers" colour="register" entries={registers(() => true)} />
      </div>
    );
  }
  return (
    <div class="reference">
      <p>
        {!standalone && 'Each turn, a program runs up to its next action. '}
        <code>r</code> is R0 to {full && !core ? 'R7' : 'R3'} or ACC, and <code>v</code> is a number, a named
        value or any register. A comment starts with <code>;</code>
      </p>
      <Section title="Actions: each ends the turn" colour="action" entries={group(true, true)} />
      <Section title="Flow and maths" colour="instruction" entries={group(true, false)} />
      <Section title="More actions" colour="action" entries={group(false, true)} />
      <Section title="More flow and maths" colour="instruction" entries={group(false, false)} />
      <Section title="Registers" colour="register" entries={registers(({ extended }) => !extended)} />
      <Section
        title="Named values"
        colour="named"
        entries={set.values.map((named) => ({
          term: `${named.name} = ${named.value}`,
          text: meaningOf(named, meanings),
        }))}
      />
      {!core && (
        <details open={full}>
          <summary>The full machine: memory, output and interrupts</summary>
          {addresses}
          <Section
            title="Further actions"
            colour="action"
            entries={instructions((form) => form.extended && form.action)}
          />
          <Section
            title="Further instructions"
            colour="instruction"
            entries={instructions((form) => form.extended && !form.action)}
          />
          <Section title="Directives" colour="directive" entries={directives} />
          <Section
            title="Further registers"
            colour="register"
            entries={registers(({ extended }) => extended)}
          />
          <Section
            title="Events"
            colour="event"
            entries={set.events.map((event) => ({ term: event.name, text: meaningOf(event, meanings) }))}
          />
        </details>
      )}
    </div>
  );
}
