import type { JSX } from 'preact';
import type { Register } from '../../vm/index.ts';
import { type Meanings, meaningOf } from '../editor/index.ts';
import { binary, hex } from './word-formats.ts';

export interface RegisterPanelProps {
  readonly label: string;
  readonly registers: readonly Register[];
  /** The numbers of those that the program names. Beyond the core, no others are shown. */
  readonly used: ReadonlySet<number>;
  /** In the same order. */
  readonly values: readonly number[];
  /** The values a step ago, so that changes stand out. */
  readonly before: readonly number[];
  /** Whether a register that changed also shows what it held. */
  readonly showsOld?: boolean;
  readonly meanings?: Meanings;
}

function bitsOf(value: number): string {
  return `0x${hex(value)} = 0b${binary(value)}`;
}

/** The font has no arrows to the side, and a stand-in is both smaller and slow to find, so this one is turned. */
function Arrow({ quarters }: { quarters: number }): JSX.Element {
  return (
    <span class="register-arrow" style={{ rotate: `${(quarters + 1) * 90}deg` }} aria-hidden="true">
      ↑
    </span>
  );
}

export function RegisterPanel({
  label,
  registers,
  used,
  values,
  before,
  showsOld,
  meanings,
}: RegisterPanelProps): JSX.Element {
  return (
    <dl class="registers" aria-label={label}>
      {registers.map((register, i) => {
        const { name, extended } = register;
        if (extended && !used.has(i)) return null;
        const changed = values[i] !== before[i];
        return (
          <div
            key={name}
            class={changed ? 'changed' : undefined}
            title={`${meaningOf(register, meanings)}\n${bitsOf(values[i])}${changed ? `\nIt was ${before[i]}.` : ''}`}
          >
            <dt translate={false}>{name}</dt>
            <dd>
              {values[i]}
              {register.isDirection && <Arrow quarters={values[i]} />}
              {showsOld && changed && (
                <span class="register-old" style={{ '--name-length': name.length }}>
                  <span class="visually-hidden">, </span>
                  <span>was {before[i]}</span>
                </span>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
