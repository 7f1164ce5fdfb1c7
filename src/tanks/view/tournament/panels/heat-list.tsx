import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../../engine/index.ts';
import { counted } from '../../../academy/index.ts';
import { COLOURS, TANK_NAMES } from '../../../index.ts';
import type { MeleeTournament, PlayedHeat } from '../../../tournament/index.ts';
import { Emblem } from '../../panels/emblem.tsx';
import type { Classroom } from '../state/classroom.ts';
import { EntryChoice } from './entry-choice.tsx';

interface Props {
  readonly classroom: Classroom;
  readonly tournament: MeleeTournament;
  readonly ruleset: Ruleset;
}

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

function placeOf({ places }: PlayedHeat, spawn: number): string {
  const isShared = places.indexOf(places[spawn]) !== places.lastIndexOf(places[spawn]);
  return `${isShared ? 'Joint ' : ''}${ORDINALS[places[spawn] - 1]}`;
}

/** One entry's heats, each of which can be watched. */
export function HeatList({ classroom, tournament, ruleset }: Props): JSX.Element {
  const { entrants, arenas } = tournament.lineup;
  const { entrant, name } = tournament.standings[classroom.cell.value.row];
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Coming from a name in the standings, the button that had the focus has gone.
    if (document.activeElement === document.body) bar.current?.querySelector('select')?.focus();
  }, []);

  function winnersOf(heat: PlayedHeat): string {
    const first = heat.entrants.filter((_, spawn) => heat.places[spawn] === 1);
    return first.length === 1 ? entrants[first[0]].name : `Shared by ${first.length} tanks`;
  }

  function watch(heat: PlayedHeat, tank: number): void {
    classroom.viewing.open({
      melee: tournament.melee(heat),
      tank,
      ruleset,
      title: `Heat ${(heat.number + 1).toLocaleString('en')}`,
      caption: `${name} comes ${placeOf(heat, tank).toLowerCase()} after ${counted(heat.turns, 'turn')}, on ${arenas[heat.arena].name}.`,
    });
  }

  return (
    <>
      <div class="task-bar heat-bar" ref={bar}>
        <EntryChoice cell={classroom.cell} standings={tournament.standings} label="Entry" axis="row" />
        <p class="task-about">Choose a heat to watch it.</p>
      </div>
      <div class="score-sheet">
        <table class="standings heats" aria-label="Heats">
          <thead>
            <tr>
              <th scope="col" class="score-text">
                Heat
              </th>
              <th scope="col" class="score-text">
                Place
              </th>
              <th scope="col">Hits</th>
              <th scope="col">Points</th>
              <th scope="col" class="score-text">
                Arena
              </th>
              <th scope="col" class="score-text heats-detail">
                Spawn
              </th>
              <th scope="col" class="score-text heats-detail">
                First place
              </th>
              <th scope="col" class="heats-detail">
                Turns
              </th>
            </tr>
          </thead>
          <tbody>
            {tournament.heatsOf(entrant).map((heat) => {
              const spawn = heat.entrants.indexOf(entrant);
              return (
                <tr key={heat.number}>
                  <th scope="row" class="score-text">
                    <button type="button" title="Watch it" onClick={() => watch(heat, spawn)}>
                      {`Heat ${(heat.number + 1).toLocaleString('en')}`}
                    </button>
                  </th>
                  <td class="score-text" data-place={placeOf(heat, spawn)}>
                    {placeOf(heat, spawn)}
                  </td>
                  <td>{heat.hits[spawn]}</td>
                  <td>
                    <strong>{heat.points[spawn]}</strong>
                  </td>
                  <td class="score-text heats-arena">
                    <bdi>{arenas[heat.arena].name}</bdi>
                  </td>
                  <td class="score-text heats-detail">
                    <Emblem side={COLOURS[spawn]} /> {TANK_NAMES[spawn]}
                  </td>
                  <td class="score-text heats-detail heats-first">
                    <bdi>{winnersOf(heat)}</bdi>
                  </td>
                  <td class="heats-detail">{heat.turns.toLocaleString('en')}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
