import { expect, it } from 'vitest';
import { DIRECTIONS } from '../../../grid/index.ts';
import { rulesetWith } from '../../testing/content.ts';
import { Play } from '../../testing/scenes.ts';
import { Campaign } from '../campaign.ts';
import { beside, tileOf } from '../maps/maps.ts';
import { featureAt, isPassable, seenFace } from './passages.ts';

const WAYS = ['forward', 'right', 'back', 'left'];

/** The moves to the nearest key, lever or boss, by stairs and doors that are not secret, and over no chute. */
function routeToNext({ dungeon, place: start }, { levels }) {
  const routes = new Map([[tileOf(start), { place: start, moves: [] }]]);
  for (const { place, moves } of routes.values()) {
    const level = levels[place.depth - 1];
    const feature = featureAt(level, place);
    if (feature?.kind === 'boss') return moves;
    if (feature?.opens && !dungeon.unlocked.includes(feature.opens))
      return feature.kind === 'lever' ? [...moves, 'interact'] : moves;
    if (feature?.kind === 'chute' || feature?.kind === 'teleporter') continue;
    const faces = DIRECTIONS.map((direction) => seenFace(dungeon, level, place, direction));
    const exits = faces.flatMap((face, i) =>
      isPassable(face) && face !== 'secret' ? [[i, beside(place, i)]] : [],
    );
    if (feature?.kind === 'stairs') exits.push(['interact', feature.to[0]]);
    for (const [move, next] of exits)
      if (!routes.has(tileOf(next))) routes.set(tileOf(next), { place: next, moves: [...moves, move] });
  }
  throw new Error(`There is no way on from ${JSON.stringify(start)}.`);
}

it('walks from the entrance to the boss of each new dungeon, fetching keys on the way', () => {
  const play = new Play(new Campaign(rulesetWith()));
  const { game } = play;
  play.do('newGame', { seed: 'a long walk', hardcore: false });
  for (const dungeon of game.dungeons) {
    play.do('recruitParty');
    for (const hero of game.members) Object.assign(hero, { hp: 9999, maxHp: 9999 });
    play.do('enter', { dungeon: dungeon.id });
    let steps = 0;
    for (let legs = 0; legs < 100 && !dungeon.conquered; legs++) {
      for (const move of routeToNext(game, game.mapOf(dungeon.id))) {
        for (const { entity } of game.patrols.all()) game.world.despawn(entity);
        if (move === 'interact') play.do('interact');
        else steps += Number(play.walk(1, WAYS[(move - game.party.facing) & 3])[0].type === 'stepped');
        if (game.scene.prompt?.kind === 'challenge') play.answer('Fight');
        play.finish();
        while (play.mode === 'event') play.do('answer', { choice: play.question.options.length - 1 });
      }
    }
    expect([dungeon.conquered, game.place.depth, dungeon.unlocked.length > 0]).toEqual([true, 9, true]);
    expect(steps).toBeGreaterThanOrEqual(9 * 40);
    play.do('makeCamp');
    play.do('leaveCamped');
  }
});
