import { adapted } from '../../battle/orders.ts';
import { silenceOn, whoIs } from '../../heroes/condition.ts';
import { Action } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** A hero follows their order, at another group if its own has gone. */
export const heroChoiceSystem = forEach('HeroChoiceSystem', 'choose', [Action], (game, action) => {
  const hero = game.heroes.byId(action.actor);
  if (!hero?.order || action.isLost) return;
  action.deed = adapted(game, hero, hero.order) ?? null;
  const silence = !action.deed && hero.order.do === 'cast' && silenceOn(hero);
  if (silence) game.emit({ type: 'faltered', by: whoIs(game, hero), why: silence });
});
