// All that a view may have of the rules: the game as it reads it, queries, content's types, commands and events.
// Here `Game`, `Hero` and the rest are the read-only types, so a view can change the game only by a command.
import type { DeepReadonly } from '../../engine/index.ts';
import type * as components from './state/components.ts';
import type * as schemas from './state/schemas.ts';

export { type PowerOrder, powerBehind, scaleOf } from './battle/casting.ts';
export { isSurprised, retreatOdds } from './battle/commands.ts';
export { oddsAgainst, scaled } from './battle/effects.ts';
export { groupsOf, isNear, kindOf, livingMonsters, monstersIn } from './battle/monsters.ts';
export { oddsToHide } from './battle/orders.ts';
export { BANE, oddsToHit, weakestOf } from './battle/weapons.ts';
export { damageRange, gainFrom, wearing } from './camp/equipping.ts';
export { appraisersOf } from './camp/gear-commands.ts';
export { Campaign, type ReducedGame, ThrowawayCampaign } from './campaign.ts';
export type { TombsCommand } from './commands.ts';
export * from './definitions/appearance.ts';
export * from './definitions/basics.ts';
export type { Face, Feat, HeroClass } from './definitions/classes.ts';
export { GEAR_SLOTS, type GearSlot, type Item } from './definitions/items.ts';
export type { Band, MonsterKind } from './definitions/monsters.ts';
export * from './definitions/powers.ts';
export { advisedLevel, levelsAddedBy } from './definitions/standard-monster.ts';
export type { StatusKind } from './definitions/statuses.ts';
export type { TownPlace } from './definitions/town-places.ts';
export { tilesInSight } from './dungeon/automap.ts';
export { encounterOdds, monsterLevelOf } from './dungeon/difficulty.ts';
export { isWayOn, keeperOf } from './dungeon/keepers.ts';
export { isPlainWay } from './dungeon/passages.ts';
export { journalOf, taleOf } from './dungeon/tales.ts';
export { isUnexplored, routeTo, routeToUnexplored, type Waypoint } from './dungeon/travel.ts';
export { chartOf, patrolsInSight, propOf, surroundingsOf } from './dungeon/visibility.ts';
export { MAX_NOTE_LENGTH } from './exploring/commands.ts';
export {
  canWear,
  displacedBy,
  findPileHere,
  isStuck,
  labelOf,
  MOST_GOLD,
  PACK_SIZE,
  powerOf,
} from './heroes/belongings.ts';
export * from './heroes/condition.ts';
export { describeTile, revivalFee, revivalOdds } from './heroes/death.ts';
export { experienceFor, isDueLevel, MAX_LEVEL } from './heroes/growth.ts';
export { fullSlots, slotsLeft, spellsOf } from './heroes/magic.ts';
export {
  barredFrom,
  bonusPoints,
  MAX_HERO_NAME,
  ROSTER_SIZE,
  readyRecruit,
  suggestName,
} from './heroes/recruits.ts';
export * from './heroes/stats.ts';
export * from './maps/maps.ts';
export { countTiles, hasTile } from './maps/tile-sets.ts';
export * from './plans.ts';
export type { Option } from './prompts/choices.ts';
export { isEscorted } from './quests/strays.ts';
export type { Removal, Removals } from './saves/missing-content.ts';
export { autosaveAfter, manualSaveRefusal } from './saves/when-to-save.ts';
export { refusalOf, tidyText } from './state/command.ts';
export type { ReadonlyCombatant as Combatant, ReadonlyHero as Hero } from './state/components.ts';
export type { DamageSum, Passage, TombsEvent, Who } from './state/events.ts';
export type { ReadonlyGame as Game } from './state/game.ts';
export { CampaignProgress, Maps } from './state/resources.ts';
export type { Mode, Prompt, ReadonlyDungeon as Dungeon } from './state/schemas.ts';
export { BANK_SIZE } from './town/bank.ts';
export { healingIn, priceOfRoom, ROOMS, type Room } from './town/inn.ts';
export { identifyFee, resaleOf, stockOf, uncurseFee } from './town/market.ts';
export { MAX_SEED_LENGTH, MAX_TIER } from './town/new-dungeons.ts';
export { MAX_QUESTS, progressOf, questsDone } from './town/quests.ts';
export { type Holding, holdingsOf, surplusOf } from './town/surplus.ts';
export { cureFee, fetchFee, patientsOf } from './town/temple.ts';
export { RETRAINING_COST } from './town/training.ts';

export type Belonging = DeepReadonly<schemas.Belonging>;
export type Group = DeepReadonly<schemas.Group>;
export type Order = DeepReadonly<schemas.Order>;
export type Party = DeepReadonly<components.Party>;
export type Quest = DeepReadonly<schemas.Quest>;
export type Pile = DeepReadonly<components.Pile>;
