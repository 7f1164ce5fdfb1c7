import { expect, it } from 'vitest';
import { seedFrom } from '../../engine/index.ts';
import { tombsRuleset } from '../plugin.ts';
import { beginBattle, drawBands } from '../rules/battle/encounters.ts';
import { Campaign } from '../rules/campaign.ts';
import { STATS } from '../rules/definitions/basics.ts';
import { openTown } from '../rules/dungeon/trips.ts';
import { tileOf } from '../rules/maps/maps.ts';
import { Random } from '../rules/state/resources.ts';
import { createDungeon } from '../rules/town/new-dungeons.ts';
import { at, corridor } from '../testing/corridor.ts';
import { Play, range } from '../testing/scenes.ts';
import { runErrands } from './errands.ts';
import { Memory } from './memory.ts';
import { PlayerView } from './player-view.ts';
import { playRound } from './tactics.ts';

/** The ready party on level 9 in the market's gear, with its two Fighters brought up in another class. */
function veterans(heroClass) {
  const play = new Play(new Campaign(tombsRuleset()));
  const { game } = play;
  createDungeon(game, corridor(), 1);
  openTown(game, game.parties.spawn({}));
  play.do('recruitParty');
  for (const hero of game.members.slice(0, 2)) hero.heroClass = heroClass;
  for (const hero of game.members)
    Object.assign(hero, { experience: 90_000, stats: Object.fromEntries(STATS.map((stat) => [stat, 16])) });
  Object.assign(game.progress, { deepest: 9 });
  game.party.gold = 200_000;
  runErrands(new PlayerView(play.campaign), game.dungeons[0].id);
  play.enter();
  game.party.tile = tileOf(at(1, 9));
  return play;
}

/** What the same hundred battles cost, each begun fresh. HP and slots are in shares of the whole. */
function tollOf(heroClass) {
  const start = veterans(heroClass);
  const memory = new Memory();
  const toll = { rounds: 0, slots: 0, hp: 0 };
  for (const seed of range(100)) {
    const { campaign, game } = start.reloaded();
    const player = new PlayerView(campaign);
    player.listen((event) => memory.note(event));
    game.world.resource(Random).value = seedFrom(seed);
    const party = game.members;
    beginBattle(game, drawBands(game, game.dice), { from: 'wandering' });
    for (; game.battle; toll.rounds++) playRound(player, memory, false);
    toll.slots += 1 - player.magicLeft;
    toll.hp += party.reduce((sum, { hp, maxHp }) => sum + 1 - hp / maxHp, 0);
  }
  return toll;
}

it('on the same experience, each elite class wins sooner than Fighters, for fewer spells and wounds', () => {
  const plain = tollOf('fighter');
  for (const elite of ['samurai', 'lord', 'ninja']) {
    const { rounds, slots, hp } = tollOf(elite);
    expect(rounds / plain.rounds, elite).toBeLessThan(0.9);
    expect(slots / plain.slots, elite).toBeLessThan(0.9);
    expect(hp / plain.hp, elite).toBeLessThan(1);
  }
}, 60_000);
