import type { JSX } from 'preact';
import { LADDER, type Rung } from '../../index.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID, linkTo } from './address.ts';

export function RungList({ academy, current }: { academy: Academy; current?: Rung }): JSX.Element {
  return (
    <ol class="trail rungs" aria-label="Rungs">
      {LADDER.map((rung, i) => {
        const points = academy.points.of(rung.name);
        return (
          <li key={rung.name}>
            <a
              href={linkTo(LADDER_ID, rung.name)}
              class={points > 0 ? 'is-done' : undefined}
              aria-current={rung === current ? 'page' : undefined}
            >
              <span class="trail-number">{i + 1}</span>
              <span class="trail-title">{rung.name}</span>
              {points > 0 && <span class="is-good">beaten, {points} points</span>}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
