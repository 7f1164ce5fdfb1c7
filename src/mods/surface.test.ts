// Mods that people have written depend on every name here. Add to these lists, and never take from them.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { marksOf } from '../engine/index.ts';
import { matchOf } from '../tanks/testing/matches.ts';
import { BUILT_IN_MONSTERS } from '../tombs/content/monsters/index.ts';
import { checkedContent } from './content.ts';
import { arrange, describeMod } from './index.ts';
import { API_MEMBERS, GAME_MEMBERS, KIT_MEMBERS } from './members.ts';
import { rulesWith, setOut } from './testing/playing.ts';

const head = (game) => ({ id: game, version: '1', apiVersion: 1, requires: [game] });
const keys = (object) => Object.keys(object).sort().join(' ');
const offered = (members) => keys(Object.fromEntries(members));

/** The names that a refusal lists, sorted. */
function listedBy(slip) {
  try {
    slip();
  } catch ({ message }) {
    const names = /are: (.*)\./.exec(message)?.[1].split(', ') ?? message.match(/(?<=")\w+(?=")/g);
    return names.sort().join(' ');
  }
}

it('the API, and what each game shows of itself', () => {
  const seen = {};
  const look = { name: 'LOOK', summary: 'Looks.', run: (_, tank) => Object.assign(seen, { runner: tank }) };
  const spy = (game, content) => (api) => {
    const draw = (shown) => Object.assign(seen, { api, [game]: shown }) && [];
    return { ...head(game), id: `${game}-spy`, content, views: [api[game].view(draw)] };
  };
  const rules = rulesWith(spy('tanks', { instructions: [look] }), spy('tombs'));
  const match = matchOf({ blue: 'LOOK / FIRE', red: '' }, rules.tanks);
  match.step();
  marksOf(match.world);
  marksOf(setOut(rules.tombs).game.world);
  const { api, tanks, tombs, runner } = seen;

  const surface = [api, api.tanks, api.tombs, tanks, tombs].map(keys);
  expect(surface).toEqual([
    'component resource tanks tombs',
    'command components system view',
    'command components system view',
    'add all arena bullets contacts endMatch events has isWall of random remove resource setWall tanks turn',
    'add affect all contacts count dim endBattle events fight give gold has isOpen mode monsters of order party position random remove resource reward say summon take',
  ]);
  expect(
    [API_MEMBERS, KIT_MEMBERS, KIT_MEMBERS, GAME_MEMBERS.tanks, GAME_MEMBERS.tombs].map(offered),
  ).toEqual(surface);
  expect(keys(api.tanks.components)).toBe('Body Bullet Position Processor Tank');
  expect([tanks.tanks[0], runner, tanks.bullets[0], tombs.party[0], tombs.position].map(keys)).toEqual([
    'facing hp id number side team x y',
    'facing hp id number set side team x y',
    'facing id owner side x y',
    'alive hp id kind level maxHp name statuses',
    'depth x y',
  ]);
});

it('the phases, and the systems that a mod can name', () => {
  const phasesOf = (ruleset) =>
    [...new Set([...ruleset.schedules.values()].flat().flatMap((stage) => stage.phases ?? stage))]
      .map((phase) => [phase, ...ruleset.systemsIn(phase).map(({ name }) => name)].join(' '))
      .sort();
  const { tanks, tombs } = arrange([], false);
  expect(phasesOf(tanks)).toEqual([
    'begin',
    'collide CollisionSystem TravelReportSystem',
    'fire FireSystem',
    'fly FlightSystem',
    'judge ErrorReportSystem RefereeSystem',
    'move MovementSystem',
    'react ImpactSystem',
    'think VMSystem RadioSystem',
    'upkeep',
  ]);
  expect(phasesOf(tombs)).toEqual([
    'act CombatSystem RecognitionSystem',
    'afflict StatusSystem StatusAftermathSystem',
    'aftermath AftermathSystem',
    'aim CoverSystem AccuracySystem',
    'apply DamageSystem DeathSystem WakeSystem',
    'arrive DungeonSystem',
    'attempt AttackSystem HideSystem PowerSystem MonsterAttackSystem AbilitySystem',
    'begin',
    'choose FalterSystem HeroChoiceSystem MonsterChoiceSystem',
    'collide CollisionSystem',
    'conclude LateVerdictSystem',
    'encounter PatrolEncounterSystem EncounterSystem',
    'enter AutomapSystem ThresholdSystem LookoutSystem',
    'feature DiscoverySystem HazardSystem LairSystem EventSystem',
    'initiative InitiativeSystem',
    'judge VerdictSystem',
    'modify ResistanceSystem WardSystem',
    'move MovementSystem',
    'orders',
    'react BeheadSystem OnHitSystem CounterSystem',
    'reckon WipeSystem',
    'roll WeaponDamageSystem',
    'steer PatrolSystem',
    'town',
    'upkeep WearSystem',
  ]);
});

it('the parts of a description, the kinds of content, and the effects', () => {
  expect(listedBy(() => describeMod('a', () => ({ ...head('tanks'), stray: 1 })))).toBe(
    'apiVersion commands content description disables id requires systems title version views',
  );
  expect(listedBy(() => checkedContent({ stray: [] }))).toBe(
    'arenas bots classes events instructions items lessons monsters places races spells statuses traps',
  );
  const trap = { name: 'a', fromDepth: 1, on: 'one', effects: [{ type: '?' }] };
  expect(listedBy(() => checkedContent({ traps: [trap] }))).toBe(
    'aura boon cure damage dispel drain escape findTraps gift heal identify inflict recall refresh reveal revive sap slay steal uncurse',
  );
});

const par = { size: 1, turns: 1 };
it.each([
  ['instructions', { name: 'A', summary: 'a', run() {} }, 'action example name operands run summary'],
  ['bots', { source: '' }, 'name source summary syntax'],
  [
    'lessons',
    { task: 'a', layouts: [{ map: '>*' }], solution: '', par },
    'chapter core fixed forbids forgives goal hints layouts name needs onlyData par picture rulers solution starter syntax task text title turnLimit',
  ],
  [
    'monsters',
    { level: 1 },
    'abilities agility ambushes armour attacks boss depths description factors family friendly hoards hp immune insubstantial level look name pack phases preys reach regenerates rises thorns throes title vague wards weight',
  ],
  [
    'items',
    { price: 1 },
    'accuracy armour artefact bane classes cunning cursed damage depth description elements factors immune multiplier name onHit potency price range regenerates roll slot soldFrom stats swings title twoHanded use vague',
  ],
  [
    'spells',
    { school: 'mage', level: 1, target: 'foe', effects: [] },
    'classic description effects level name school target title',
  ],
  ['traps', { fromDepth: 1, on: 'one', effects: [] }, 'alarm effects fromDepth name on'],
  [
    'events',
    { text: 'a', choices: [{ label: 'a' }] },
    'choices conditions depths name repeatable text title trigger',
  ],
  ['places', { description: 'a', offers() {} }, 'description name offers title'],
])('the fields of %s', (kind, least, fields) => {
  expect(checkedContent({ [kind]: [{ name: 'a', ...least }] })[kind]).toHaveLength(1);
  expect(listedBy(() => checkedContent({ [kind]: [{ name: 'a', ...least, stray: 1 }] }))).toBe(fields);
});

it('the types that the package ships', () => {
  const exported = readFileSync('src/mods/api.ts', 'utf8').matchAll(
    /^export (?:type|interface) (\{.*?\}|\w+)/gms,
  );
  expect(
    [...exported]
      .flatMap(([, names]) => names.match(/\w+/g))
      .sort()
      .join(' '),
  ).toBe(
    'Api Arena Band Description Effect Kind Mark Mod ModAction ModBlow ModBody ModBot ModBullet ModClass ModContact ModEvent ModFighter ModInstruction ModItem ModLesson ModMonster ModOrder ModPlace ModRace ModSpell ModStatus ModTank ModTanksEvent ModTombsEvent ModTrap Offer Resource TanksGame TanksPhase Thing TombsGame TombsPhase',
  );
});

it('every figure that the guide lists can be used', () => {
  const listed = /The figures are: (.*)\./.exec(readFileSync('docs/modding.md', 'utf8'))[1].split(', ');
  const figures = BUILT_IN_MONSTERS.map(({ look }) => look.figure);
  expect(listed.filter((figure) => !figures.includes(figure))).toEqual([]);
});
