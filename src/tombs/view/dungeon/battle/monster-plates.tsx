import type { JSX } from 'preact';
import type { Game } from '../../../rules/view.ts';
import { withSpellNames } from '../../wording.ts';
import { isWeakness, type MonsterReport } from './monster-reports.ts';

const MOST_FACTS = 3;
/** The party can tell a monster's wounds only to the nearest quarter. A boss's are plain to see. */
const GRADES = 4;

/** A name plate for each group, over the view. */
export function MonsterPlates({
  game,
  reports,
}: {
  game: Game;
  reports: readonly MonsterReport[];
}): JSX.Element {
  return (
    <ul class="monster-plates" aria-label="Monsters" data-boss={reports.some(({ isBoss }) => isBoss)}>
      {reports.map((report) => (
        <MonsterPlate key={report.id} game={game} report={report} />
      ))}
    </ul>
  );
}

function MonsterPlate({ game, report }: { game: Game; report: MonsterReport }): JSX.Element {
  const { names, isBoss, isFar, monsters, conditions, learnt } = report;
  const { length } = monsters;
  const windingUp = monsters.filter(({ isWindingUp }) => isWindingUp).length;
  const shares = monsters.map(({ hp, maxHp }) => Math.max(0, hp) / maxHp);
  const health = isBoss
    ? `${Math.ceil(shares[0] * 100)}% health`
    : `${shares.filter((share) => share < 1).length} hurt`;
  const notes = [...(isFar ? ['far back'] : []), ...conditions];
  return (
    <li class={`monster-plate${isBoss ? ' monster-boss' : ''}${windingUp ? ' monster-winding' : ''}`}>
      <strong>{isBoss ? names[0] : `${length} ${names[length === 1 ? 0 : 1]}`}</strong>
      <span class="monster-health" role="img" aria-label={health}>
        {monsters.map(({ id }, i) => (
          <i key={id} style={{ '--share': isBoss ? shares[i] : graded(shares[i]) }} />
        ))}
      </span>
      {windingUp > 0 && <em>{length > 1 ? `${windingUp} winding up!` : 'Winding up!'}</em>}
      {notes.length > 0 && <span class="monster-notes">{notes.join(', ')}</span>}
      {learnt.length > 0 && (
        <span class="monster-facts" title={withSpellNames(game, learnt.join('; '))}>
          {learnt.slice(0, MOST_FACTS).map((fact) => (
            <span key={fact} class={isWeakness(fact) ? 'monster-weakness' : undefined}>
              {withSpellNames(game, fact.replace(/^is /, ''))}
            </span>
          ))}
        </span>
      )}
    </li>
  );
}

/** Rounds to a quarter, but never up to full or down to empty. */
function graded(share: number): number {
  return share === 1 ? 1 : Math.min(GRADES - 1, Math.ceil(share * GRADES)) / GRADES;
}
