import type { JSX } from 'preact';
import { type Instruction, LBL_FORM, syntaxOf } from '../../vm/index.ts';
import { CReference } from './c/c-reference.tsx';
import { type Dialect, type Meanings, meaningOf } from './dialect.ts';
import { registerHelp } from './help.ts';

interface Entry {
  readonly term: string;
  readonly text: string;
  readonly example?: string;
}

type Form = Pick<Instruction, 'name' | 'aliases' | 'operands' | 'summary' | 'example' | 'core' | 'action'>;

function entryOf(form: Form, meanings?: Meanings): Entry {
  const { aliases, operands, example } = form;
  const summary = meaningOf(form, meanings);
  return {
    term: syntaxOf(form),
    text: aliases?.length ? `${summary} Also written ${aliases.join(' or ')}.` : summary,
    example: operands.length > 0 ? example : undefined,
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
}): JSX.Element {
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

/** Every instruction, register and named value, from the same tables that the assembler uses. */
export function Reference(dialect: Dialect): JSX.Element {
  return dialect.syntax === 'c' ? <CReference {...dialect} /> : <AssemblyReference {...dialect} />;
}

function AssemblyReference({ set, core, meanings }: Dialect): JSX.Element {
  const forms: readonly Form[] = [LBL_FORM, ...set.instructions];
  const group = (isCore: boolean, isAction: boolean): Entry[] =>
    forms
      .filter((form) => !!form.core === isCore && !!form.action === isAction)
      .map((form) => entryOf(form, meanings));

  return (
    <div class="reference">
      <p>
        Each turn, a program runs up to its next action. <code>r</code> is R0 to R3 or ACC, and <code>v</code>{' '}
        is a number, a named value or any register. A comment starts with <code>;</code>
      </p>
      <Section title="Actions: each ends the turn" colour="action" entries={group(true, true)} />
      <Section title="Flow and maths" colour="instruction" entries={group(true, false)} />
      {!core && <Section title="More actions" colour="action" entries={group(false, true)} />}
      {!core && <Section title="More flow and maths" colour="instruction" entries={group(false, false)} />}
      <Section
        title="Registers"
        colour="register"
        entries={set.registers.map((register) => ({
          term: register.name,
          text: registerHelp(register, meanings),
        }))}
      />
      <Section
        title="Named values"
        colour="named"
        entries={set.values.map((named) => ({
          term: `${named.name} = ${named.value}`,
          text: meaningOf(named, meanings),
        }))}
      />
    </div>
  );
}
