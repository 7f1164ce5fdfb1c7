import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ruleset } from '../../../../engine/index.ts';
import { counted } from '../../../academy/index.ts';
import { SIDE_NAMES } from '../../../index.ts';
import type { Meeting, Tournament } from '../../../tournament/index.ts';
import { Emblem } from '../../panels/emblem.tsx';
import type { Cell, Classroom } from '../state/classroom.ts';
import { CrossTable, describeTally } from './cross-table.tsx';

interface Props {
  readonly classroom: Classroom;
  readonly tournament: Tournament;
  readonly ruleset: Ruleset;
}

/** The grid, and beside it the matches of the pair that is chosen. */
export function HeadToHead({ classroom, tournament, ruleset }: Props): JSX.Element {
  const pair = useRef<HTMLElement>(null);
  return (
    <div class="head-to-head">
      <CrossTable
        tournament={tournament}
        cell={classroom.cell}
        onEnter={() => pair.current?.querySelector('button')?.focus()}
      />
      <section class="pair" aria-label="The pair's matches" ref={pair}>
        <Meetings classroom={classroom} tournament={tournament} ruleset={ruleset} />
        <EntryChoice classroom={classroom} tournament={tournament} label="Entry" axis="row" />
        <EntryChoice classroom={classroom} tournament={tournament} label="Against" axis="column" />
      </section>
    </div>
  );
}

/** In a large class, typing a name here is quicker than scrolling to it. */
function EntryChoice({
  classroom: { cell },
  tournament,
  label,
  axis,
}: Omit<Props, 'ruleset'> & { label: string; axis: keyof Cell }): JSX.Element {
  return (
    <label class="select">
      <span>{label}</span>
      <select
        value={cell.value[axis]}
        title={tournament.standings[cell.value[axis]].name}
        onChange={({ currentTarget }) => {
          cell.value = { ...cell.value, [axis]: Number(currentTarget.value) };
        }}
      >
        {tournament.standings.map(({ name }, place) => (
          <option key={name} value={place} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function outcomeOf({ winner, side }: Meeting): 'Won' | 'Drawn' | 'Lost' {
  if (winner === 'draw') return 'Drawn';
  return winner === side ? 'Won' : 'Lost';
}

function Meetings({ classroom, tournament, ruleset }: Props): JSX.Element {
  const { row, column } = classroom.cell.value;
  if (row === column) return <p class="muted">An entry does not play itself. Choose another cell.</p>;
  const [entry, opponent] = [tournament.standings[row], tournament.standings[column]];

  function watch(meeting: Meeting): void {
    const duel = tournament.duel(meeting);
    const { winner, turns, side } = meeting;
    const ending = winner === 'draw' ? 'A draw' : `${duel.names[winner]} wins`;
    const caption = `${ending} after ${counted(turns, 'turn')}, on ${duel.arena.name}.`;
    classroom.viewing.open({ duel, side, ruleset, title: `${duel.names.blue} v ${duel.names.red}`, caption });
  }

  return (
    <>
      <h2>
        <bdi>{entry.name}</bdi> <span class="muted">v</span> <bdi>{opponent.name}</bdi>
      </h2>
      <p class="muted">
        {describeTally(tournament.headToHead(entry.entrant, opponent.entrant))}. Choose a match to watch it.
      </p>
      <ul>
        {tournament.meetings(entry.entrant, opponent.entrant).map((meeting) => (
          <li key={`${meeting.arena} ${meeting.pair} ${meeting.side}`}>
            <button type="button" onClick={() => watch(meeting)}>
              <strong data-outcome={outcomeOf(meeting)}>{outcomeOf(meeting)}</strong>{' '}
              <bdi>{tournament.lineup.arenas[meeting.arena].name}</bdi>{' '}
              <small class="muted">
                <Emblem side={meeting.side} /> {SIDE_NAMES[meeting.side]}, {counted(meeting.turns, 'turn')}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
