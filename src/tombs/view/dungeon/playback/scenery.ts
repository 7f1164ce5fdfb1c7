// What the scene is given to draw.
import type { Band, Game, TombsEvent } from '../../../rules/view.ts';
import { groupsOf, kindOf, monstersIn, surroundingsOf } from '../../../rules/view.ts';
import { addedPropsOn } from '../../extending/installed.ts';
import type { LevelStyle, MonsterGroupView, Scenery } from '../../scene/index.ts';

export function monstersOf(game: Game): MonsterGroupView[] {
  const { scene } = game;
  if (scene.mode === 'event' && scene.prompt.kind === 'parley')
    return friendlyGroupsOf(game, scene.prompt.bands);
  return groupsOf(game).map(({ id, known }) => {
    const monsters = monstersIn(game, id);
    const { look, title, vague, boss } = kindOf(game, monsters[0]);
    return {
      ...{ id, look, title: known ? title : vague, vague: !known, grand: boss !== undefined },
      monsters: monsters.map(({ id, hp, maxHp, statusKinds, readied }) => ({
        id,
        hp,
        maxHp,
        statuses: statusKinds,
        readied: readied > 0,
      })),
    };
  });
}

/** A friendly group has no entities unless it is attacked, so it gets negative ids. */
function friendlyGroupsOf({ content, bestiary }: Game, bands: readonly Band[]): MonsterGroupView[] {
  let lastId = 0;
  return bands.map(({ monster, count }) => {
    const { look, title, vague } = content.monsters.get(monster);
    const known = bestiary[monster]?.known;
    return {
      ...{ id: --lastId, look, title: known ? title : vague, vague: !known, grand: false },
      monsters: Array.from({ length: count }, () => ({
        id: --lastId,
        hp: 1,
        maxHp: 1,
        statuses: [],
        readied: false,
      })),
    };
  });
}

/** Adds an event's new monsters or new look to those `shown`, from `latest`, the state after the whole round. */
export function monstersAfter(
  shown: readonly MonsterGroupView[],
  event: TombsEvent & { type: 'joined' | 'transformed' },
  latest: readonly MonsterGroupView[],
): readonly MonsterGroupView[] {
  const source = latest.find(({ monsters }) => monsters.some(({ id }) => id === event.by.id));
  if (!source) return shown;
  const newcomers =
    event.type === 'joined'
      ? source.monsters.filter(({ id }) => id >= event.by.id).slice(0, event.count)
      : [];
  if (!shown.some(({ id }) => id === source.id)) return [...shown, { ...source, monsters: newcomers }];
  return shown.map((group) =>
    group.id === source.id
      ? { ...group, look: source.look, monsters: [...group.monsters, ...newcomers] }
      : group,
  );
}

export function sceneryOf(game: Game): Scenery {
  return { ...surroundingsOf(game), addedProps: addedPropsOn(game) };
}

/** A camp fire, and a chest that monsters leave, are on no map. They are seen for as long as the party is at them. */
export function visibleSceneryOf(game: Game): Scenery {
  const scenery = sceneryOf(game);
  if (game.scene.mode === 'camp') return { ...scenery, isCamped: true };
  if (game.scene.mode !== 'event' || game.scene.prompt.kind !== 'chest') return scenery;
  const { x, y } = scenery.party;
  return { ...scenery, prop: (point) => (point.x === x && point.y === y ? 'chest' : scenery.prop(point)) };
}

/** The levels that the party is likely to see next: its own and those below and above, or the first of the last dungeon. */
export function nextLevelsOf(game: Game): LevelStyle[] {
  const { party, progress, dungeons } = game;
  if (party.dungeon === 0) {
    const { id } = dungeons.find((dungeon) => dungeon.id === progress.lastDungeon) ?? dungeons[0];
    return game.mapOf(id).levels.slice(0, 1);
  }
  const { levels } = game.mapOf(party.dungeon);
  return [0, 1, -1].flatMap((way) => levels[game.place.depth - 1 + way] ?? []);
}
