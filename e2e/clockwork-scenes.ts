// Games with Clockwork in them, as backups for the title screen to import.
import { clockworkRuleset } from '../src/clockwork/index.ts';
import { clockworkOf } from '../src/clockwork/rules/clockwork-state.ts';
import { PRIZES } from '../src/clockwork/rules/parts.ts';
import { vaultsAbout } from '../src/clockwork/rules/vaults.ts';
import { Campaign } from '../src/tombs/index.ts';
import { wanderersAt } from '../src/tombs/rules/definitions/content.ts';
import { arrive } from '../src/tombs/rules/dungeon/trips.ts';
import { beside, placeOf } from '../src/tombs/rules/index.ts';
import { tileOf } from '../src/tombs/rules/maps/maps.ts';
import { exportBackup } from '../src/tombs/view/saves/backup-file.ts';

/** At the entrance of a level on which nothing will attack. */
function below({ hardcore = false, orders = [] } = {}) {
  const campaign = new Campaign(clockworkRuleset());
  const { game } = campaign;
  campaign.send({ type: 'newGame', seed: 'clockwork', hardcore });
  campaign.send({ type: 'recruitParty' });
  game.party.gold = 1000;
  for (const order of orders) campaign.send(order);
  campaign.send({ type: 'enter', dungeon: game.dungeons[0].id });
  for (const hero of game.members) hero.level = 20;
  game.party.auras = { stealth: 500 };
  for (const { entity } of game.patrols.all()) game.world.despawn(entity);
  return campaign;
}

const BUY = { type: 'buyScout' };

const SCENES = {
  noScout: () => below(),
  scout: () => below({ orders: [BUY] }),
  hardcore: () => below({ hardcore: true, orders: [BUY] }),
  /** It goes to and fro, a step or a turn at a time, and uses no sensor. */
  pacer: () =>
    below({ orders: [BUY, { type: 'loadScout', name: 'pacer', source: 'on: MOV_F\nROT_R\nROT_R\nJMP on' }] }),
  /** It has every part and a dent, and its program stops a step from the party. */
  shortRun() {
    const campaign = below({ orders: [BUY, { type: 'loadScout', name: 'one step', source: 'MOV_F' }] });
    const works = clockworkOf(campaign.game);
    works.parts.push(...PRIZES);
    works.scout.dents = 1;
    return campaign;
  },
  /** A patrol stands in the way of a program that drives straight at it. */
  patrolAhead() {
    const campaign = below({
      orders: [BUY, { type: 'loadScout', name: 'ram', source: 'on: MOV_F\nJMP on' }],
    });
    const { game } = campaign;
    const { facing } = game.party;
    const tile = tileOf(beside(game.place, facing));
    const [{ name: kind }] = wanderersAt(game, 1);
    game.patrols.spawn({ kind, home: tile, tile, from: tile, facing: (facing + 2) % 4, solid: 1 });
    return campaign;
  },
  /** One step short of the first vault's tile, and facing its door. */
  vault() {
    const campaign = below();
    const { game } = campaign;
    const [{ tile, direction }] = vaultsAbout(clockworkOf(game));
    game.party.facing = direction;
    arrive(game, beside(placeOf(tile), (direction + 2) % 4), 'magic');
    game.party.facing = direction;
    return campaign;
  },
};

process.stdout.write(exportBackup(SCENES[process.argv[2]]()));
