import type { JSX } from 'preact';
import { LADDER, type Rung } from '../../index.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID, linkTo } from './address.ts';

export function RungList({ academy, current }: { academy: Academy; current?: Rung }): JSX.Element {
  return (
    <ol class="trail rungs" aria-label="Rungs">
      {LADDER.map((rung, i) => {
        const best = academy.points.best(rung.name);
        return (
          <li key={rung.name}>
            <a
              href={linkTo(LADDER_ID, rung.name)}
              class={best ? 'is-done' : undefined}
              aria-current={rung === current ? 'page' : undefined}
            >
              <span class="trail-number">{i + 1}</span>
              <span class="trail-title">{rung.name}</span>
              {best && (
                <span class="rung-score is-good">
                  <span class="visually-hidden">beaten, </span>
                  {best.score}/{best.outOf}
                  <span class="visually-hidden"> points</span>
                </span>
              )}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
