import type { JSX } from 'preact';
import { counted } from '../../academy/index.ts';
import { SIDE_NAMES, SIDES } from '../../index.ts';
import type { ChallengeMatch } from '../../ladder/index.ts';

const WORDS: Readonly<Record<ChallengeMatch['result'], string>> = { win: 'Won', draw: 'Drew', loss: 'Lost' };

interface ResultGridProps {
  /** Those of one arena. */
  readonly bouts: readonly ChallengeMatch[];
  readonly chosen?: ChallengeMatch;
  /** Whether the program has changed since, so that the results are not its own. */
  readonly isEarlier?: boolean;
  /** Leaves out the turns and the numbers of the starts, to make room for a replay. */
  readonly isSmall?: boolean;
  readonly onChoose: (bout: ChallengeMatch) => void;
}

/** An arena's matches, with a column for each start pair and a row for each side. */
export function ResultGrid({ bouts, chosen, isEarlier, isSmall, onChoose }: ResultGridProps): JSX.Element {
  const starts = [...new Set(bouts.map(({ start }) => start))];
  function cell(bout: ChallengeMatch): JSX.Element {
    const { duel, start, side, result } = bout;
    const turns = counted(bout.turns, 'turn');
    const outcome = isEarlier ? 'Earlier program' : `${WORDS[result]} ${turns}`;
    const label = `${outcome}: ${duel.arena.name}, start ${start}, as ${SIDE_NAMES[side]}`;
    return (
      <button
        key={start}
        type="button"
        data-result={isEarlier ? undefined : result}
        aria-label={label}
        title={label}
        aria-pressed={bout === chosen}
        onClick={() => onChoose(bout)}
      >
        <b>{isEarlier ? '–' : WORDS[result]}</b> {!isSmall && <small>{turns}</small>}
      </button>
    );
  }
  return (
    <div class={isSmall ? 'result-grid is-small' : 'result-grid'} style={{ '--starts': starts.length }}>
      {!isSmall && [
        <span key="corner" />,
        ...starts.map((start) => (
          <span key={start} class="result-start">
            Start {start}
          </span>
        )),
      ]}
      {SIDES.map((side) => [
        <span key={side} class={`result-side side-${side}`}>
          As {SIDE_NAMES[side]}
        </span>,
        bouts.filter((bout) => bout.side === side).map(cell),
      ])}
    </div>
  );
}
