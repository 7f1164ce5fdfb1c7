import { playAftermath } from '../battle/aftermath.ts';
import { isCaughtOut } from '../battle/commands.ts';
import { takeHeroTurn } from '../battle/hero-turn.ts';
import { takeMonsterTurn } from '../battle/monster-turn.ts';
import { groupsOf, kindOf, recognise } from '../battle/monsters.ts';
import { canAct, standing, whoIs } from '../heroes/condition.ts';
import { statOf } from '../heroes/stats.ts';
import { type Combatant, isHero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { belowGround } from './below-ground.ts';

const COWERS = 35;
/** More than agility and the dice can make up. */
const SWIFT = 100;

/** Plays a round's actions, the quickest first. */
export const combatSystem = belowGround('CombatSystem', 'act', (game) => {
  const { battle, dice } = game;
  if (!battle || battle.retreating) return;
  game.emit({ type: 'roundBegan', round: battle.round });

  const heroes = isCaughtOut(game) ? [] : game.members.filter(({ order }) => order);
  const monsters =
    battle.round === 1 && battle.surprised === 'foes' ? [] : game.monsters.all().filter(canAct);
  const turns = [...heroes, ...monsters].map((combatant) => ({
    combatant,
    speed: speedOf(game, combatant) + dice.between(1, 10),
  }));
  for (const { combatant } of turns.sort((a, b) => b.speed - a.speed)) {
    if (battle.retreating || groupsOf(game).length === 0 || standing(game).length === 0) break;
    if (!canAct(combatant)) continue;
    if (combatant.statuses.includes('afraid') && dice.chance(COWERS))
      game.emit({ type: 'faltered', by: whoIs(game, combatant), why: 'afraid' });
    else if (isHero(combatant)) takeHeroTurn(game, combatant);
    else takeMonsterTurn(game, combatant);
    playAftermath(game);
  }

  const wits = Math.max(0, ...standing(game).map((hero) => statOf(game, hero, 'intellect')));
  for (const group of battle.groups) if (!group.known && dice.chance(wits * 2)) recognise(game, group);
});

function speedOf(game: Game, combatant: Combatant): number {
  if (!isHero(combatant)) return kindOf(game, combatant).agility;
  return (
    statOf(game, combatant, 'agility') + (game.content.classes.get(combatant.heroClass).swift ? SWIFT : 0)
  );
}
