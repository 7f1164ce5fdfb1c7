// Games that have already got somewhere, as backups for the title screen to import.
import { Campaign, tombsRuleset } from '../src/tombs/index.ts';
import { beginBattle } from '../src/tombs/rules/battle/encounters.ts';
import { wanderersAt } from '../src/tombs/rules/definitions/content.ts';
import { isWayOn } from '../src/tombs/rules/dungeon/keepers.ts';
import { arrive } from '../src/tombs/rules/dungeon/trips.ts';
import { newBelonging, PACK_SIZE } from '../src/tombs/rules/heroes/belongings.ts';
import { enlist, ROSTER_SIZE, readyRecruit } from '../src/tombs/rules/heroes/recruits.ts';
import { placeOf, tileOf } from '../src/tombs/rules/maps/maps.ts';
import { challenge } from '../src/tombs/rules/prompts/challenges.ts';
import { offerChest, spoilsChest } from '../src/tombs/rules/prompts/chests.ts';
import { exportBackup } from '../src/tombs/view/saves/backup-file.ts';

function below(seed) {
  const campaign = new Campaign(tombsRuleset());
  campaign.send({ type: 'newGame', seed, hardcore: false });
  campaign.send({ type: 'recruitParty' });
  campaign.game.party.gold = 1000;
  campaign.send({ type: 'enter', dungeon: campaign.game.dungeons[0].id });
  return campaign;
}

/** One monster, which does nothing but strike. */
function meet({ game }, hp) {
  const { name } = wanderersAt(game, 1).find(
    ({ abilities, attacks }) => !abilities && attacks.every(({ effects }) => !effects?.length),
  );
  beginBattle(game, [{ monster: name, count: 1 }], { from: 'wandering' });
  Object.assign(game.monsters.all()[0], { hp, maxHp: hp });
}

/** Poison takes them at the end of the first round, whatever else happens. */
function doom(heroes) {
  for (const hero of heroes) Object.assign(hero, { hp: 1, statuses: ['poisoned'] });
}

const SCENES = {
  /** So feared and so quiet that nothing comes for a good while. */
  stroll() {
    const campaign = below('stroll');
    for (const hero of campaign.game.members) hero.level = 20;
    campaign.game.party.auras = { stealth: 500 };
    return campaign;
  },
  longNames() {
    const campaign = SCENES.longBattle();
    const names = [
      'WWWWWWWWWWWWWWWW',
      'Maximiliana Wood',
      '龍'.repeat(16),
      '🐸'.repeat(16),
      'Wm Wm Wm Wm Wm W',
      'Bartholomew Mowm',
    ];
    for (const [place, hero] of campaign.game.members.entries())
      Object.assign(hero, { name: names[place], level: 12 });
    return campaign;
  },
  /** Nobody will fall, however far they walk. */
  marathon() {
    const campaign = SCENES.stroll();
    for (const hero of campaign.game.members) Object.assign(hero, { hp: 900_000, maxHp: 900_000 });
    return campaign;
  },
  /** The largest game: 50 dungeons that are mapped to the bottom, a full roster with full packs, and a full bank. */
  hoard() {
    const campaign = below('hoard');
    const { game } = campaign;
    campaign.send({ type: 'interact' });
    while (campaign.send({ type: 'addDungeon', tier: 1 }).ok);
    const things = (count) =>
      game.content.items.all.slice(0, count).map(({ name }) => newBelonging(game, name, true));
    while (game.heroes.all().length < ROSTER_SIZE)
      enlist(game, readyRecruit(game, game.heroes.all().length % 6));
    for (const hero of game.heroes.all()) {
      hero.items.push(...things(PACK_SIZE - hero.items.length));
      hero.spells = game.content.spells.all.filter(({ school }) => school === 'mage').map(({ name }) => name);
    }
    game.town.bankItems = things(100);
    for (const dungeon of game.dungeons) {
      const spent = game
        .mapOf(dungeon.id)
        .levels.flatMap(({ depth, features }) =>
          features
            .filter(({ kind }) => ['chest', 'lair', 'event'].includes(kind))
            .map((at) => tileOf({ ...at, depth })),
        );
      const everywhere = new Array(9).fill('o'.repeat(150));
      Object.assign(dungeon, { spent, seen: everywhere, trodden: [...everywhere], deepest: 9 });
    }
    campaign.send({ type: 'enter', dungeon: game.dungeons[0].id });
    return campaign;
  },
  /** As many foes as there can be, and nobody near death. */
  fullBattle() {
    const campaign = below('full');
    const { game } = campaign;
    const bands = wanderersAt(game, 2).map(({ name }) => ({ monster: name, count: 9 }));
    beginBattle(game, bands, { from: 'wandering' });
    for (const group of game.battle.groups) group.known = true;
    for (const fighter of [...game.members, ...game.monsters.all()])
      Object.assign(fighter, { hp: 400, maxHp: 500 });
    return campaign;
  },
  longBattle() {
    const campaign = below('long');
    for (const hero of campaign.game.members) Object.assign(hero, { hp: 500, maxHp: 500 });
    meet(campaign, 5000);
    return campaign;
  },
  /** The mage knows every spell of the school. */
  archmage() {
    const campaign = SCENES.longBattle();
    const { members, content } = campaign.game;
    members[5].spells = content.spells.all.filter(({ school }) => school === 'mage').map(({ name }) => name);
    return campaign;
  },
  /** Seasoned heroes with the wordiest feats and every spell, before 36 foes of which one is winding up. */
  veterans() {
    const campaign = SCENES.fullBattle();
    const { members, content, monsters } = campaign.game;
    for (const [i, heroClass] of ['bishop', 'lord', 'ninja', 'samurai', 'priest', 'mage'].entries()) {
      const slots = { mage: new Array(9).fill(9), priest: new Array(9).fill(9) };
      Object.assign(members[i], { heroClass, level: 13, slots });
    }
    members[0].spells = content.spells.all.map(({ name }) => name);
    members[0].items.push(newBelonging(campaign.game, 'healing-potion', true));
    Object.assign(members[1], { name: 'Wilhelmina Marsh', statuses: ['poisoned', 'silenced'], armour: 4 });
    Object.assign(monsters.all()[0], { readied: 1 });
    return campaign;
  },
  /** The longest story that this dungeon's first level tells. */
  story() {
    const campaign = below('story');
    const { game } = campaign;
    const lengthAt = (tile) => game.content.stories.get(game.dungeon.stories[tile]).text.length;
    const tiles = Object.keys(game.dungeon.stories).map(Number);
    const [tile] = tiles
      .filter((each) => placeOf(each).depth === 1)
      .sort((a, b) => lengthAt(b) - lengthAt(a));
    game.party.tile = tile;
    game.scene = { mode: 'event', prompt: { kind: 'story', tile } };
    return campaign;
  },
  parley() {
    const campaign = below('parley');
    const bands = [{ monster: wanderersAt(campaign.game, 1)[0].name, count: 3 }];
    campaign.game.scene = { mode: 'event', prompt: { kind: 'parley', bands } };
    return campaign;
  },
  /** A message, and after it a chest that cannot be left for later. */
  prize() {
    const campaign = below('prize');
    const chest = { key: 'prize', richness: 3, verdict: 'unexamined' };
    const text = 'Something gleams. '.repeat(8);
    campaign.game.scene = { mode: 'event', prompt: { kind: 'message', title: 'A prize', text, chest } };
    return campaign;
  },
  /** On the stairs down from level 1. */
  stairs() {
    const campaign = SCENES.stroll();
    const { game } = campaign;
    const { x, y } = game.level.features.find((feature) => isWayOn(game.level, feature));
    game.party.tile = tileOf({ depth: 1, x, y });
    return campaign;
  },
  /** One kill will finish a hunt. */
  quarry() {
    const campaign = below('quarry');
    const { game } = campaign;
    meet(campaign, 1);
    const { monster } = game.battle.groups[0];
    Object.assign(game.town.quests[0], { kind: 'hunt', monster, goal: 1, taken: true });
    return campaign;
  },
  /** The next step starts a battle. */
  ambush() {
    for (let seed = 0; ; seed++) {
      const [campaign, trial] = [below(`ambush ${seed}`), below(`ambush ${seed}`)];
      for (const { game } of [campaign, trial]) game.party.danger = 1000;
      trial.send({ type: 'step', way: 'forward' });
      if (trial.game.battle?.surprised === null) return campaign;
    }
  },
  /** The leader is about to die, and both revivals will fail. */
  doomedLeader() {
    for (let seed = 0; ; seed++) {
      const campaign = below(`doom ${seed}`);
      const { game } = campaign;
      const [leader] = game.members;
      Object.assign(leader, { name: 'Aldra <b>', stats: { ...leader.stats, vitality: 3 } });
      doom([leader]);
      meet(campaign, 1);
      if ([0, 1].every((attempt) => !game.fixedDice('revival', leader.id, attempt).chance(60)))
        return campaign;
    }
  },
  /** At the entrance, with something to do in every part of town. */
  errands() {
    const campaign = below('errands');
    const { game } = campaign;
    const [first, second, third] = game.members;
    const cursed = game.content.items.all.find((item) => item.cursed && item.slot === 'weapon');
    game.party.gold = 5000;
    Object.assign(first, { hp: 1, experience: 200 });
    first.items.push(newBelonging(game, 'healing-potion', true), newBelonging(game, 'mace', false));
    second.items = [{ ...newBelonging(game, cursed.name, true), worn: true }];
    third.statuses.push('paralysed');
    const lost = enlist(game, { ...readyRecruit(game, 0), name: 'Lost' });
    Object.assign(lost, { life: 'dead', hp: 0 });
    game.piles.spawn({ dungeon: game.party.dungeon, tile: 400, gold: 7, lasting: 1, bodies: [lost.id] });
    return campaign;
  },
  /** Hurt, with a better weapon in the wrong pack, a quest in hand, and some way from the entrance. */
  chores() {
    const campaign = below('chores');
    const { game } = campaign;
    for (let step = 0; step < 30; step++) {
      Object.assign(game.party, { danger: 0, auras: { stealth: 500 } });
      game.scene = { mode: 'exploring' };
      for (const { entity } of game.patrols.all()) game.world.despawn(entity);
      campaign.send({ type: 'explore' });
    }
    game.scene = { mode: 'exploring' };
    const [leader, second] = game.members;
    for (const hero of game.members) hero.level = 20;
    leader.hp = 2;
    second.items.push(...leader.items.splice(0).map((belonging) => ({ ...belonging, worn: false })));
    game.town.quests[0].taken = true;
    return campaign;
  },
  chest() {
    const campaign = below('chest');
    for (const hero of campaign.game.members) Object.assign(hero, { hp: 500, maxHp: 500 });
    offerChest(campaign.game, spoilsChest(campaign.game, 1));
    return campaign;
  },
  /** At the boss's throne. */
  challenge() {
    const campaign = below('boss');
    const { game } = campaign;
    const { x, y } = game.mapOf(game.party.dungeon).levels[8].features.find(({ kind }) => kind === 'boss');
    arrive(game, { depth: 9, x, y }, 'magic');
    challenge(game);
    return campaign;
  },
  /** Before the boss, whom one blow will fell. */
  lastBlow() {
    const campaign = SCENES.challenge();
    const { game } = campaign;
    campaign.send({ type: 'answer', choice: 0 });
    for (const hero of game.members) Object.assign(hero, { hp: 9000, maxHp: 9000, accuracy: 99, might: 99 });
    for (const monster of game.monsters.all()) monster.hp = 1;
    return campaign;
  },
  lastStand() {
    const campaign = below('wipe');
    doom(campaign.game.members);
    meet(campaign, 5000);
    return campaign;
  },
};

process.stdout.write(exportBackup(SCENES[process.argv[2]]()));
