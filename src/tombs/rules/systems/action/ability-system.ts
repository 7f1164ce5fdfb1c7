import { isMagicDead } from '../../battle/casting.ts';
import { useMonsterPower } from '../../battle/monster-targets.ts';
import { learn, reinforce } from '../../battle/monsters.ts';
import { silenceOn, whoIs } from '../../heroes/condition.ts';
import type { Monster } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';

import { attemptSystem } from './attempt.ts';

const HELP_COMES = 60;

/** A monster flees, calls for help, uses a power or casts a spell. */
export const abilitySystem = attemptSystem('AbilitySystem', ['ability'], (game, monster, deed) => {
  const { ability } = deed;
  const by = whoIs(game, monster);
  if (ability.type === 'flee') {
    // It leaves the battle, and is worth nothing.
    monster.life = 'dead';
    learn(game, monster, 'runs away');
    game.emit({ type: 'fled', by });
  } else if (ability.type === 'call') {
    const came = game.dice.chance(HELP_COMES);
    if (came) reinforce(game, { monster: ability.monster ?? monster.kind, count: 1 });
    learn(game, monster, 'calls for help');
    game.emit({ type: 'called', by, came });
  } else if (ability.type === 'power') {
    learn(game, monster, ability.verb);
    game.emit({ type: 'unleashed', by, verb: ability.verb });
    useMonsterPower(game, monster, ability.power);
  } else {
    cast(game, monster, ability.spell);
  }
});

function cast(game: Game, monster: Monster, spell: string): void {
  const by = whoIs(game, monster);
  const why = isMagicDead(game) ? 'antiMagic' : silenceOn(monster);
  if (why) {
    game.emit({ type: 'faltered', by, why });
    return;
  }
  learn(game, monster, `casts {${spell}}`);
  game.emit({ type: 'cast', by, spell });
  useMonsterPower(game, monster, game.content.spells.get(spell));
}
