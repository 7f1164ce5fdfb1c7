import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isCaughtOut, retreatOdds } from '../../rules/battle/battle-commands.ts';
import { groupsOf, isNear, monstersIn } from '../../rules/battle/foes.ts';
import { canAct } from '../../rules/heroes/condition.ts';
import { STATUSES } from '../../rules/lore/basics.ts';
import type { Hero } from '../../rules/state/components.ts';
import type { Game } from '../../rules/state/game.ts';
import type { Group } from '../../rules/state/schemas.ts';
import type { Session } from '../state/session.ts';
import { entryFor } from './explore-panel.tsx';
import { Menu, type MenuEntry } from './menu.tsx';
import { type Choosing, groupName, ordersMenu } from './orders.ts';

/** The first in line who still needs an order. */
export function awaitingOrder(game: Game): Hero | undefined {
  return game.battle && !isCaughtOut(game)
    ? game.members.find((hero) => canAct(hero) && !hero.order)
    : undefined;
}

function notesOn(game: Game, { id }: Group): string {
  const monsters = monstersIn(game, id);
  const afflicted = STATUSES.map((status) => ({
    status,
    count: monsters.filter(({ statuses }) => statuses.includes(status)).length,
  }));
  const notes = afflicted.filter(({ count }) => count > 0).map(({ status, count }) => `${count} ${status}`);
  return [...notes, ...(isNear(game, id) ? [] : ['far back'])].join(', ');
}

export function BattlePanel({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const hero = awaitingOrder(game);
  // A half-made choice belongs to one hero in one round.
  const turn = `${game.battle?.round} ${hero?.id}`;
  const begun = useSignal<{ turn: string; choosing: Choosing }>({ turn, choosing: undefined });
  const choosing = begun.value.turn === turn ? begun.value.choosing : undefined;
  const choose = (next: Choosing): void => {
    begun.value = { turn, choosing: next };
  };

  const previous = game.members.findLast(({ order }) => order);
  const back: MenuEntry[] = [];
  if (choosing) back.push({ label: 'Back', action: 'undo', run: () => choose(undefined) });
  else if (previous)
    back.push(
      entryFor(session, { type: 'cancelOrder', hero: previous.id }, { label: 'Back', action: 'undo' }),
    );

  const round = isCaughtOut(game)
    ? [
        entryFor(
          session,
          { type: 'fight' },
          { label: 'Brace', action: 'use', primary: true, hint: 'You are surprised, and they strike first' },
        ),
      ]
    : [
        entryFor(
          session,
          { type: 'fight' },
          { label: 'Fight', action: 'use', primary: true, hint: hero ? 'Others attack' : 'All ready' },
        ),
        entryFor(session, { type: 'repeat' }, { label: 'Repeat', action: 'repeat', hint: 'As last round' }),
        entryFor(
          session,
          { type: 'retreat' },
          { label: 'Retreat', action: 'retreat', hint: `${retreatOdds(game)}% odds` },
        ),
      ];

  return (
    <>
      <h2>Round {game.battle?.round}</h2>
      <ul class="foe-list" aria-label="Monsters">
        {groupsOf(game).map((group) => (
          <li key={group.id}>
            {groupName(game, group)} <span class="muted">{notesOn(game, group)}</span>
          </li>
        ))}
      </ul>
      <Menu entries={choosing ? back : round} row />
      {hero && <h3 aria-live="polite">What will {hero.name} do?</h3>}
      <div class="orders">
        <Menu
          entries={[...(hero ? ordersMenu(session, hero, choosing, choose) : []), ...(choosing ? [] : back)]}
        />
      </div>
    </>
  );
}
