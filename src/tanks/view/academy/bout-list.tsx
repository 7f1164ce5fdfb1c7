import type { JSX } from 'preact';
import { arenasByPair, RANKED_ARENAS, SIDES } from '../../index.ts';
import type { ChallengeMatch } from '../../ladder/index.ts';
import { ResultGrid } from '../challenges/result-grid.tsx';
import { StartsPicture } from '../challenges/starts-picture.tsx';

interface BoutListProps {
  readonly bouts: readonly ChallengeMatch[];
  readonly chosen?: ChallengeMatch;
  /** Whether the program has changed since, so that the results are not its own. */
  readonly isEarlier: boolean;
  readonly onChoose: (bout: ChallengeMatch) => void;
}

/** The matches of a challenge, arena by arena. Each opens in the debugger. */
export function BoutList({ bouts, ...choice }: BoutListProps): JSX.Element {
  const { chosen } = choice;
  return (
    <section class="bouts panel" aria-label="Matches">
      {!chosen && <p>Choose a match to watch it, and to step through it in the debugger.</p>}
      {RANKED_ARENAS.map((arena) => (
        <div key={arena.name} class="arena-bouts is-played">
          {!chosen && <StartsPicture arena={arena} />}
          <div>
            <h2>
              {arena.name}
              {chosen?.duel.arena.name === arena.name && <span class="muted">, start {chosen.start}</span>}
            </h2>
            <ResultGrid
              {...choice}
              bouts={bouts.filter(({ duel }) => duel.arena.name === arena.name)}
              isSmall={chosen !== undefined}
            />
          </div>
        </div>
      ))}
    </section>
  );
}

/** What a challenge is, and where it will be played. */
export function ChallengeTerms({ opponent }: { opponent: string }): JSX.Element {
  const matches = RANKED_ARENAS.flatMap((arena) => arenasByPair(arena)).length * SIDES.length;
  return (
    <section class="bouts panel" aria-label="The challenge">
      <p>
        A challenge is {matches} matches: one as Blue and one as Red from each numbered start. A win earns 3
        points and a draw 1. Earn more than {opponent} does to beat it.
      </p>
      {RANKED_ARENAS.map((arena) => (
        <div key={arena.name} class="arena-bouts">
          <StartsPicture arena={arena} />
          <div>
            <h2>{arena.name}</h2>
            <p class="muted">{arena.description}</p>
          </div>
        </div>
      ))}
    </section>
  );
}
