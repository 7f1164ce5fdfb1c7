import type { JSX } from 'preact';
import { counted } from '../../academy/index.ts';
import { RANKED_ARENAS, SIDE_NAMES, SIDES } from '../../index.ts';
import type { ChallengeMatch } from '../../ladder/index.ts';
import { ArenaPicture } from '../arena-editor/arena-picture.tsx';

const RESULTS: Readonly<Record<ChallengeMatch['result'], { word: string; tone: string }>> = {
  win: { word: 'Won', tone: 'is-good' },
  draw: { word: 'Drew', tone: 'muted' },
  loss: { word: 'Lost', tone: 'is-bad' },
};

interface BoutListProps {
  readonly bouts: readonly ChallengeMatch[];
  readonly chosen?: ChallengeMatch;
  /** Whether the program has changed since, so that the results are not its own. */
  readonly isEarlier: boolean;
  readonly onChoose: (bout: ChallengeMatch) => void;
}

/** The matches of a challenge. Each opens in the debugger. */
export function BoutList({ bouts, chosen, isEarlier, onChoose }: BoutListProps): JSX.Element {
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
          {isEarlier ? (
            <span class="muted">Earlier program</span>
          ) : (
            <span>
              <b class={RESULTS[bout.result].tone}>{RESULTS[bout.result].word}</b> in{' '}
              {counted(bout.turns, 'turn')}
            </span>
          )}
          <span class="muted">
            {bout.duel.arena.name}, as {SIDE_NAMES[bout.side]}
          </span>
          {!chosen && <ArenaPicture arena={bout.duel.arena} />}
        </button>
      ))}
      {!chosen && <p class="muted">Choose a match to watch it, and to step through it in the debugger.</p>}
    </section>
  );
}

/** What a challenge is, and where it will be played. */
export function ChallengeTerms({ opponent }: { opponent: string }): JSX.Element {
  return (
    <section class="challenge-terms panel" aria-label="The challenge">
      <p>
        A challenge is {RANKED_ARENAS.length * SIDES.length} matches: one as Blue and one as Red on each of
        these arenas. A win earns 3 points and a draw 1. Earn more than {opponent} does to beat it.
      </p>
      {RANKED_ARENAS.map((arena) => (
        <div key={arena.name}>
          <ArenaPicture arena={arena} />
          <p class="muted">
            <b>{arena.name}</b> {arena.description}
          </p>
        </div>
      ))}
    </section>
  );
}
