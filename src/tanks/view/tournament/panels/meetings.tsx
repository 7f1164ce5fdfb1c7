import type { JSX } from 'preact';
import type { Ruleset } from '../../../../engine/index.ts';
import { counted } from '../../../academy/index.ts';
import { SIDE_NAMES } from '../../../index.ts';
import type { Meeting, Tournament } from '../../../tournament/index.ts';
import { Emblem } from '../../panels/emblem.tsx';
import type { Classroom } from '../state/classroom.ts';
import { describeTally } from './cross-table.tsx';

export interface MeetingsProps {
  readonly classroom: Classroom;
  readonly tournament: Tournament;
  readonly ruleset: Ruleset;
}

function outcomeOf({ winner, side }: Meeting): 'Won' | 'Drawn' | 'Lost' {
  if (winner === 'draw') return 'Drawn';
  return winner === side ? 'Won' : 'Lost';
}

/** The chosen pair's matches: a block for each arena, with a column for each start pair and a row for each side. */
export function Meetings({ classroom, tournament, ruleset }: MeetingsProps): JSX.Element {
  const { row, column } = classroom.cell.value;
  if (row === column) return <p class="muted">An entry does not play itself. Choose another cell.</p>;
  const [entry, opponent] = [tournament.standings[row], tournament.standings[column]];
  const meetings = tournament.meetings(entry.entrant, opponent.entrant);
  const { arenas } = tournament.lineup;
  const placeOf = ({ arena, pair }: Meeting): string =>
    arenas[arena].pairs ? `${arenas[arena].name} from start ${pair}` : arenas[arena].name;

  function watch(meeting: Meeting): void {
    const duel = tournament.duel(meeting);
    const { winner, turns, side } = meeting;
    const ending = winner === 'draw' ? 'A draw' : `${duel.names[winner]} wins`;
    const caption = `${ending} after ${counted(turns, 'turn')}, on ${placeOf(meeting)}.`;
    classroom.viewing.open({ duel, side, ruleset, title: `${duel.names.blue} v ${duel.names.red}`, caption });
  }

  function button(meeting: Meeting): JSX.Element {
    const { side, turns } = meeting;
    const label = `${outcomeOf(meeting)} on ${placeOf(meeting)} as ${SIDE_NAMES[side]}, ${counted(turns, 'turn')}`;
    return (
      <button
        key={side}
        type="button"
        data-outcome={outcomeOf(meeting)}
        aria-label={label}
        title={label}
        onClick={() => watch(meeting)}
      >
        <Emblem side={side} /> {outcomeOf(meeting)}
      </button>
    );
  }

  return (
    <>
      <h2>
        <bdi>{entry.name}</bdi> <span class="muted">v</span> <bdi>{opponent.name}</bdi>
      </h2>
      <p class="muted">
        {describeTally(tournament.headToHead(entry.entrant, opponent.entrant))}. Choose a match to watch it.
      </p>
      {arenas.map(({ name }, arena) => {
        const here = meetings.filter((meeting) => meeting.arena === arena);
        const pairs = [...new Set(here.map(({ pair }) => pair))];
        return (
          <div key={arena} class="pair-arena">
            <h3>
              <bdi>{name}</bdi>
            </h3>
            <ul data-single={pairs.length === 1}>
              {pairs.map((pair) => (
                <li key={pair}>
                  {pairs.length > 1 && <small class="muted">{`Start ${pair}`}</small>}
                  {here.filter((meeting) => meeting.pair === pair).map(button)}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}
