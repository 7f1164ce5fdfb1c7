// A mod's orders to heroes and monsters. This is public: what is here has to keep working.
import * as v from 'valibot';
import { checked, fields, idOf, type Owner } from '../../engine/index.ts';
import { groupsOf } from '../rules/battle/monsters.ts';
import { checkOrder } from '../rules/battle/orders.ts';
import { canAct } from '../rules/heroes/condition.ts';
import { demand } from '../rules/state/command.ts';
import { type Combatant, isHero } from '../rules/state/components.ts';
import type { Game } from '../rules/state/game.ts';
import { MonsterOrderSchema, OrderSchema } from '../rules/state/schemas.ts';

/** A hero's `target` is a monster for an attack or a power on foes, and a hero for a power on an ally. A monster's is a hero. */
export interface ModOrder {
  readonly do: 'attack' | 'defend' | 'hide' | 'cast' | 'feat' | 'flee' | 'wait';
  readonly spell?: string;
  readonly target?: Owner;
}

const ORDER = fields({
  do: v.picklist(['attack', 'defend', 'hide', 'cast', 'feat', 'flee', 'wait']),
  spell: v.optional(v.string()),
  target: v.optional(v.unknown()),
});

/** It refuses with `demand` what cannot be done now, and throws at what is no order at all. */
export function giveOrder(game: Game, id: number, given: ModOrder): void {
  checked('order', ORDER, given);
  if (given.do === 'cast') game.content.spells.get(String(given.spell));
  const find = (wanted: number): Combatant | undefined => game.combatants.find((each) => each.id === wanted);
  const [actor, target] = [find(id), given.target === undefined ? undefined : find(idOf(given.target))];
  demand(game.battle && actor && canAct(actor), 'They cannot act in a battle now.');
  demand(target || given.target === undefined, 'The target is not in the battle.');

  if (isHero(actor)) {
    const aim = !target ? groupsOf(game)[0]?.id : isHero(target) ? target.id : target.group;
    const order = v.safeParse(OrderSchema, { ...given, target: aim });
    demand(order.success, `A hero cannot ${given.do}.`);
    checkOrder(game, actor, order.output);
    actor.order = order.output;
    return;
  }
  const order = v.safeParse(MonsterOrderSchema, { ...given, target: target?.id });
  demand(order.success, `A monster cannot ${given.do}.`);
  demand(!target || isHero(target), "A monster's target is a hero.");
  const effects = given.do === 'cast' ? game.content.spells.get(String(given.spell)).effects : [];
  demand(
    effects.every(({ type }) => type !== 'recall'),
    'A monster cannot recall.',
  );
  actor.order = order.output;
}
