import type { JSX } from 'preact';
import type { Dialect } from '../dialect.ts';
import { type HeaderEntry, headerOf } from './help.ts';

const SECTIONS: readonly [HeaderEntry['kind'], title: string, colour: string][] = [
  ['action', 'Actions: each ends the turn', 'action'],
  ['function', 'Functions', 'action'],
  ['value', 'Named values', 'named'],
];

/** tank.h, from the table that the compiler uses. */
export function CReference(dialect: Dialect): JSX.Element {
  const header = headerOf(dialect);
  return (
    <div class="reference c-reference">
      <p>
        A program starts at <code>main</code>. It has <code>int</code> and <code>char</code>, both of 16 bits,
        pointers, arrays and <code>enum</code>, and{' '}
        {dialect.standalone ? (
          'these functions'
        ) : (
          <>
            all of <code>tank.h</code>
          </>
        )}
        :
      </p>
      {SECTIONS.map(([kind, heading, colour]) => {
        const entries = header.filter((entry) => entry.kind === kind);
        return (
          entries.length > 0 && (
            <section key={kind}>
              <h3>{heading}</h3>
              <dl>
                {entries.map(({ title, text }) => (
                  <div key={title}>
                    <dt class={`asm-${colour}`} translate={false}>
                      {title}
                    </dt>
                    <dd>{text}</dd>
                  </div>
                ))}
              </dl>
            </section>
          )
        );
      })}
    </div>
  );
}
