import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { LIVE_TURN_MS } from '../../final/index.ts';
import { FULL_HP, SIDES } from '../../index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { FieldPanel } from '../panels/field-panel.tsx';
import { FittedName } from './fitted-name.tsx';
import { sidesOf } from './state/contest.ts';
import type { PacedMatch } from './state/paced-match.ts';
import type { Show } from './state/show.ts';

/** How long the end of a match stays up before the tie's result. */
const LAST_LOOK_MS = 2600;

export function MatchStage({ show }: { show: Show }): JSX.Element {
  const match = show.match.value as PacedMatch;
  const isOver = match.isOver.value;
  useLayoutEffect(() => () => match.playback.pause(), [match]);
  useEffect(() => {
    const timer = isOver ? setTimeout(() => show.next(), LAST_LOOK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);

  const [blue, red] = sidesOf(show.tie).map((seed, tank) => (
    <Corner key={seed} match={match} tank={tank} name={show.nameOf(seed)} />
  ));
  return (
    <>
      <header class="final-score">
        {blue}
        <div class="final-clock">
          <h1>{show.tie.title}</h1>
          <Turn match={match} />
        </div>
        {red}
      </header>
      <FieldPanel playback={match.playback} camera={() => 'both'}>
        <Banner match={match} />
      </FieldPanel>
    </>
  );
}

function Corner({ match, tank, name }: { match: PacedMatch; tank: number; name: string }): JSX.Element {
  const hp = useComputed(() => match.playback.shown.value.frame.board.tanks[tank].hp).value;
  // The bar waits for the bullet to land.
  const flightMs = 0.6 * match.stretch.value.turnMs;
  return (
    <div class={`final-corner side-${SIDES[tank]}`}>
      <p>
        <Emblem side={SIDES[tank]} />
        <FittedName name={name} />
      </p>
      <div class="final-hp" style={{ '--flight': `${flightMs}ms` }} role="img" aria-label={`${hp} HP`}>
        {Array.from({ length: Math.max(hp, FULL_HP) }, (_, pip) => (
          <i key={pip} data-lost={pip >= hp} />
        ))}
      </div>
    </div>
  );
}

function Turn({ match }: { match: PacedMatch }): JSX.Element {
  return <p>Turn {match.playback.shown.value.frame.turn}</p>;
}

function Banner({ match }: { match: PacedMatch }): JSX.Element | null {
  const { isFast, turnMs } = match.stretch.value;
  const result = useComputed(() => match.playback.shown.value.frame.result).value;
  if (result) {
    const win = result.reason === 'destroyed' ? 'Knockout!' : 'Match over';
    return <p class={`final-ending side-${result.winner}`}>{result.winner === 'draw' ? 'A draw' : win}</p>;
  }
  if (match.isPaused.value) return <p class="final-speed">Paused</p>;
  if (!isFast) return null;
  return (
    <div class="final-fast-frame">
      <p class="final-speed final-fast">
        <i /> <i /> Fast forward ×{Math.round(LIVE_TURN_MS / turnMs)}
      </p>
    </div>
  );
}
