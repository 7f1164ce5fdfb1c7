import { describe, expect, it } from 'vitest';
import { tombsRuleset } from '../plugin.ts';
import { Campaign } from '../rules/campaign.ts';
import { item } from '../testing/content.ts';
import { below, inTown } from '../testing/scenes.ts';
import { runErrands } from './errands.ts';
import { autoplay, measureBalance, PlayerView } from './index.ts';

describe('a whole game', () => {
  it('is won by a careful party, with nothing but commands', { timeout: 120_000 }, () => {
    const campaign = new Campaign(tombsRuleset());
    const accepted = [];
    const send = campaign.send.bind(campaign);
    campaign.send = (command) => {
      const reply = send(command);
      if (reply.ok) accepted.push(command);
      return reply;
    };
    const tally = autoplay(new PlayerView(campaign), { seed: '1', style: 'careful' });
    const { progress, dungeons, town } = campaign.game;
    expect(tally).toMatchObject({
      won: true,
      deepest: 9,
      battles: progress.battles,
      trips: progress.trips,
      gone: town.hall.length,
    });
    expect(dungeons[0].conquered).toBe(true);

    const replay = new Campaign(tombsRuleset());
    for (const command of accepted) replay.send(command);
    expect(replay.snapshot()).toEqual(campaign.snapshot());
  });

  it('is the end of a reckless one, the same way each time', { timeout: 60_000 }, () => {
    const play = () => autoplay(new PlayerView(tombsRuleset()), { seed: '4', style: 'reckless' });
    const tally = play();
    expect(tally).toMatchObject({ won: false, trips: 1, wipes: 1 });
    expect(tally.deepest).toBeGreaterThan(1);
    expect(play()).toEqual(tally);
  });
});

it('raises a new party when the whole roster lies dead, and the purse can raise nobody', () => {
  const use = { power: { target: 'ally', effects: [{ type: 'heal', roll: '5' }] }, uses: 1 };
  const play = inTown({ content: { items: [item('potion', { price: 10, soldFrom: 0, use })] } });
  do {
    play.slay();
    play.game.party.members = [];
  } while (play.campaign.send({ type: 'recruitParty' }).ok);
  play.game.party.gold = 100;
  const player = new PlayerView(play.campaign);
  runErrands(player, play.game.dungeons[0].id);
  expect([player.standing.length, player.heroesAt('temple').length]).toEqual([6, 54]);
});

describe("the player's view", () => {
  it('does not show what an unidentified item or monster is', () => {
    const play = below();
    const player = new PlayerView(play.campaign);
    const uid = play.grant(play.game.members[0], 'ruby', { known: false });
    play.meet(['brute']);
    expect(player.packOf(player.party[0]).at(-1)).toEqual({ uid, worn: false, stuck: false });
    expect(player.enemies).toMatchObject([{ name: 'shape', family: undefined, learnt: [] }]);
  });

  it('finds no way to what is not on the map', () => {
    const play = below({ features: [{ kind: 'chest', x: 12 }] });
    const player = new PlayerView(play.campaign);
    const toChest = () => player.routeTo(({ prop }) => prop === 'chest');
    expect(toChest()).toBeUndefined();
    play.walk(9);
    expect(toChest()).toHaveLength(3);
  });
});

it('measures balance by games, or by trips, as each target says', () => {
  const game = {
    won: true,
    trips: 10,
    tripsWithDeath: 1,
    wipes: 0,
    gone: 0,
    battles: 300,
    earlyDeath: false,
  };
  const careful = [
    game,
    { ...game, battles: 500, gone: 2 },
    { ...game, won: false, trips: 30, wipes: 2, battles: 1200 },
  ];
  const measures = measureBalance(careful, [{ wipes: 1 }, { wipes: 0 }]);
  expect(measures.map(({ value }) => value)).toEqual([66.7, 400, 6, 4, 33.3, 0, 50]);
  expect(measures.map(({ met }) => met)).toEqual([false, true, false, false, true, true, false]);
});
