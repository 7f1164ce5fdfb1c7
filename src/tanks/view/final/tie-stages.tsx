// What comes before a tie's match, and after it.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../ui/index.ts';
import { counted } from '../../academy/index.ts';
import type { TieResult } from '../../final/index.ts';
import { SIDES } from '../../index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { FittedName } from './fitted-name.tsx';
import { sidesOf } from './state/contest.ts';
import type { Show } from './state/show.ts';

export function VersusStage({ show }: { show: Show }): JSX.Element {
  const { tie, knockout } = show;
  const [blue, red] = sidesOf(tie).map((seed, tank) => (
    <p key={seed} class={`versus-side side-${SIDES[tank]}`}>
      <Emblem side={SIDES[tank]} />
      <FittedName name={show.nameOf(seed)} />
    </p>
  ));
  return (
    <>
      <h1>{tie.title}</h1>
      <div class="versus">
        {blue}
        <p class="versus-mark">versus</p>
        {red}
      </div>
      <p class="final-note">
        The best of their {2 * knockout.contest.arenas.length} matches, on{' '}
        <bdi>{knockout.contest.arenas[tie.result.best.arena].name}</bdi>
      </p>
    </>
  );
}

function tieBreakOf({ decider, totals, winner }: TieResult): string | undefined {
  const [won, lost] = [totals[winner], totals[1 - winner]];
  if (decider === 'hp') return `Tie-break: more HP left, ${won.hp} to ${lost.hp}`;
  if (decider === 'speed') return `Tie-break: quicker wins, ${won.turnsToWin} turns to ${lost.turnsToWin}`;
  return decider === 'standings' ? 'Tie-break: higher in the standings' : undefined;
}

export function ResultStage({ show }: { show: Show }): JSX.Element {
  const { tie, knockout, tiesOver } = show;
  const { totals, winner, draws } = tie.result;
  const side = SIDES[sidesOf(tie).indexOf(tie.winner)];
  const isFinal = tiesOver === knockout.ties.length - 1;
  const prize = tiesOver === knockout.forThird?.tie ? 'takes third place' : 'goes through';
  const tieBreak = tieBreakOf(tie.result);
  useEffect(() => void playSound([0.6, 0, 523, 0.01, 0.2, 0.4, 1, 1, 0, 0, 261, 0.12]), []);
  return (
    <>
      <h1>{tie.title}</h1>
      <div class={`tie-result side-${side}`}>
        <p class="tie-winner">
          <FittedName name={show.nameOf(tie.winner)} />
        </p>
        <p class="tie-prize">{isFinal ? 'is the champion!' : prize}</p>
        <p class="tie-score">
          <b>{counted(totals[winner].wins, 'win')}</b> to {totals[1 - winner].wins}
          {draws > 0 && `, with ${counted(draws, 'draw')}`}
        </p>
        <p class="tie-loser">
          <FittedName name={`against ${show.nameOf(tie.byStanding[1 - winner])}`} />
        </p>
        {tieBreak && <p class="tie-break">{tieBreak}</p>}
      </div>
    </>
  );
}
