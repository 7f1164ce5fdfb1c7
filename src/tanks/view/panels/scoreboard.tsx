import type { JSX } from 'preact';
import { COLOURS, FULL_HP, TANK_NAMES } from '../../index.ts';
import { ordinal } from '../state/places.ts';
import type { Playback } from '../state/playback.ts';
import { teamsOf } from '../state/teams.ts';
import { Emblem, TeamBadge } from './emblem.tsx';

export interface ScoreboardProps {
  readonly playback: Playback;
  /** The programs' names, by tank number. */
  readonly names?: readonly string[];
  /** The tank whose program is on show. */
  readonly chosen?: number;
  readonly onChoose: (tank: number) => void;
}

/** How a melee stands at the turn on show. Teammates are together, and no row moves until the end puts them in order of place. */
export function Scoreboard({ playback, names, chosen, onChoose }: ScoreboardProps): JSX.Element {
  const { board, scores, turn, result } = playback.shown.value.frame;
  const teams = teamsOf(board.tanks);
  const order = [...board.tanks.keys()].sort(
    (a, b) =>
      (result ? scores[a].place - scores[b].place : 0) ||
      (teams ? board.tanks[a].team - board.tanks[b].team : 0),
  );
  return (
    <table class="scoreboard" aria-label="Scoreboard">
      <thead>
        <tr>
          <th scope="col">Place</th>
          {teams && <th scope="col">Team</th>}
          <th scope="col" class="scoreboard-tank">
            Tank
          </th>
          <th scope="col">HP</th>
          <th scope="col" title="Hits on enemies">
            Hits
          </th>
        </tr>
      </thead>
      <tbody>
        {order.map((tank) => {
          const { place, hits, fellIn } = scores[tank];
          return (
            <tr
              key={tank}
              class={`side-${COLOURS[tank]}`}
              data-chosen={tank === chosen}
              data-fallen={fellIn !== undefined}
            >
              <td>{turn === 0 ? '–' : ordinal(place)}</td>
              {teams && (
                <td>
                  <TeamBadge team={teams[tank]} />
                </td>
              )}
              <th scope="row" class="scoreboard-tank">
                <button
                  type="button"
                  aria-pressed={tank === chosen}
                  title={names?.[tank]}
                  onClick={() => onChoose(tank)}
                >
                  <Emblem side={COLOURS[tank]} />
                  <b>{TANK_NAMES[tank]}</b> <span translate={false}>{names?.[tank]}</span>
                </button>
              </th>
              <td class="scoreboard-hp">
                {fellIn === undefined ? (
                  <Pips hp={board.tanks[tank].hp} />
                ) : (
                  <span title={`Destroyed in turn ${fellIn}`}>{`fell ${fellIn}`}</span>
                )}
              </td>
              <td>{hits}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A mod can give a tank more HP than there are pips for. */
function Pips({ hp }: { hp: number }): JSX.Element {
  if (hp > FULL_HP) return <span>{hp} HP</span>;
  return <span class="pips" role="img" aria-label={`${hp} HP`} style={{ '--hp': hp, '--full': FULL_HP }} />;
}
