import type { JSX } from 'preact';
import { counted } from '../../academy/index.ts';
import { SIDE_NAMES } from '../../index.ts';
import type { Bout } from '../../ladder/index.ts';

const RESULTS: Readonly<Record<Bout['result'], { word: string; tone: string }>> = {
  win: { word: 'Won', tone: 'is-good' },
  draw: { word: 'Drawn', tone: 'muted' },
  loss: { word: 'Lost', tone: 'is-bad' },
};

interface BoutListProps {
  readonly bouts: readonly Bout[];
  readonly chosen?: Bout;
  readonly onChoose: (bout: Bout) => void;
}

/** The matches of a challenge. Each opens in the debugger. */
export function BoutList({ bouts, chosen, onChoose }: BoutListProps): JSX.Element {
  return (
    <section class="bouts" aria-label="Matches">
      {bouts.map((bout) => (
        <button
          key={`${bout.duel.arena.name} ${bout.side}`}
          type="button"
          class="layout"
          aria-pressed={bout === chosen}
          onClick={() => onChoose(bout)}
        >
          <span>
            <b class={RESULTS[bout.result].tone}>{RESULTS[bout.result].word}</b> in{' '}
            {counted(bout.turns, 'turn')}
          </span>
          <span class="muted">
            {bout.duel.arena.name}, as {SIDE_NAMES[bout.side]}
          </span>
        </button>
      ))}
    </section>
  );
}
