import { contactsOf } from '../../../../grid/index.ts';
import { beginBattle, drawBands, meetWanderers, rollSurprise } from '../../battle/encounters.ts';
import { encounterOdds, isFeared } from '../../dungeon/difficulty.ts';
import { standing } from '../../heroes/condition.ts';
import { directionTo, placeOf } from '../../maps/maps.ts';
import type { Game } from '../../state/game.ts';
import { Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Where the party is feared, only one step in this many counts. */
const FEARED_PACE = 4;

/** False once a fall, a fight or an event has taken over. */
function isUndisturbed(game: Game, { to }: Step): boolean {
  return game.scene.mode === 'exploring' && game.party.tile === to && standing(game).length > 0;
}

/** Begins a battle with a patrol that has run into the party, or the party into it. */
export const patrolEncounterSystem = forEach('PatrolEncounterSystem', 'encounter', [Step], (game, step) => {
  if (!isUndisturbed(game, step)) return;
  const { party, place, world } = game;
  const [patrol] = world
    .shared(contactsOf)
    .list.filter(({ entity, other }) => entity === party.entity || other === party.entity)
    .flatMap(({ entity, other }) =>
      game.patrols.all().filter((each) => each.entity === entity || each.entity === other),
    );
  if (!patrol) return;
  party.facing = directionTo(place, placeOf(patrol.tile)) ?? party.facing;
  const bands = drawBands(game, game.dice, { leader: patrol.kind });
  beginBattle(game, bands, { from: 'patrol', tile: patrol.home }, rollSurprise(game, bands));
});

/** Raises the danger, and rolls for wandering monsters. */
export const encounterSystem = forEach('EncounterSystem', 'encounter', [Step], (game, step) => {
  const { party } = game;
  if (!isUndisturbed(game, step) || (party.steps % FEARED_PACE !== 0 && isFeared(game))) return;
  party.danger += party.auras.stealth ? 1 : 2;
  if (game.dice.chance(encounterOdds(party.danger))) meetWanderers(game);
});
