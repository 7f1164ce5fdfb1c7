import type { JSX } from 'preact';
import type { Fixture } from '../../final/index.ts';
import { FittedName } from './fitted-name.tsx';
import type { Show } from './state/show.ts';

/** With more columns than this, a round that is over gives up its room. */
const MOST_ROUNDS = 3;

export function BracketStage({ show }: { show: Show }): JSX.Element {
  const { rounds, forThird } = show.knockout;
  const now = rounds.findIndex(({ fixtures }) => fixtures.some(({ tie = -1 }) => tie >= show.tiesOver));
  const first = Math.min(now, Math.max(0, rounds.length - MOST_ROUNDS));
  const shown = rounds.slice(first);
  return (
    <>
      <h1>
        <span>Up next</span> {show.tie.title}
      </h1>
      <div class="bracket" style={{ '--lines': 2 * shown[0].fixtures.length }}>
        {shown.map(({ title, fixtures }, at) => (
          <section key={title} class="bracket-round" data-from-now={first + at - now}>
            <h2>{title}</h2>
            <ol>
              {fixtures.map((fixture) => (
                <li key={fixture.slots[0].seed}>
                  <Pair show={show} fixture={fixture} />
                </li>
              ))}
            </ol>
            {fixtures.length === 1 && forThird && forThird.slots[0].after < show.tiesOver && (
              <div class="bracket-third">
                <h2>Third place</h2>
                <Pair show={show} fixture={forThird} />
              </div>
            )}
          </section>
        ))}
      </div>
    </>
  );
}

function Pair({ show, fixture: { slots, tie } }: { show: Show; fixture: Fixture }): JSX.Element {
  const { tiesOver } = show;
  const over = tie !== undefined && tie < tiesOver ? show.knockout.ties[tie] : undefined;
  return (
    <div class="bracket-pair" aria-current={tie === tiesOver ? 'step' : undefined}>
      {slots.map(({ seed, after }) => (
        <p
          key={after < 0 ? seed : `after ${after}`}
          data-won={over && over.winner === seed}
          data-new={after >= 0 && after === tiesOver - 1}
        >
          {after < tiesOver ? (
            <FittedName name={show.nameOf(seed)} />
          ) : (
            <span class="visually-hidden">To be decided</span>
          )}
          {over && <b>{over.result.totals[over.byStanding.indexOf(seed)].wins}</b>}
          {over?.winner === seed && <span class="visually-hidden">, the winner</span>}
        </p>
      ))}
      {tie === undefined && <p class="bracket-bye">bye</p>}
    </div>
  );
}
