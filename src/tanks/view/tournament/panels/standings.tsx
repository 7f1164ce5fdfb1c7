import type { JSX } from 'preact';
import type { Ranking } from '../../../tournament/index.ts';

export interface StandingsProps {
  readonly tournament: Ranking;
  readonly onChoose: (row: number) => void;
}

export function Standings({ tournament, onChoose }: StandingsProps): JSX.Element {
  const hasMedals = !tournament.isAllDrawn;
  return (
    <div class="score-sheet">
      <table class="standings" aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col" class="score-text">
              Name
            </th>
            <th scope="col">Points</th>
            <th scope="col">Won</th>
            <th scope="col">Drawn</th>
            <th scope="col">Lost</th>
            <td class="standings-form" />
          </tr>
        </thead>
        <tbody>
          {tournament.standings.map(({ name, rank, points, wins, draws, losses }, row) => (
            <tr key={name}>
              <td>
                <span class="standings-rank" data-rank={hasMedals ? rank : undefined}>
                  {rank}
                </span>
              </td>
              <th scope="row" class="score-text">
                <button type="button" title="Show its matches" onClick={() => onChoose(row)}>
                  <bdi>{name}</bdi>
                </button>
              </th>
              <td>
                <strong>{points.toLocaleString('en')}</strong>
              </td>
              <td>{wins.toLocaleString('en')}</td>
              <td>{draws.toLocaleString('en')}</td>
              <td>{losses.toLocaleString('en')}</td>
              <td class="standings-form">
                <div style={{ gridTemplateColumns: `${wins}fr ${draws}fr ${losses}fr` }}>
                  <i />
                  <i />
                  <i />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
