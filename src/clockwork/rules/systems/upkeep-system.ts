import type { System } from '../../../engine/index.ts';
import { endRun, gainOf, recover } from '../runs.ts';
import { setVaults } from '../vaults.ts';
import { type Works, worksOf } from '../works.ts';

/**
 * Follows every command, and brings Clockwork into step with the Tombs. It goes by the state and not by events,
 * because anything may have happened while Clockwork was switched off.
 */
export const upkeepSystem: System = {
  name: 'ClockworkSystem',
  phase: 'reckon',
  setup(world): () => void {
    const works = worksOf({ world });
    return () => {
      tendScout(works);
      tendVaults(works);
    };
  },
};

const isPartyAt = ({ game: { party } }: Works, dungeon: number, tile: number): boolean =>
  party.dungeon === dungeon && party.tile === tile;

function tendScout(works: Works): void {
  const { scout, game } = works;
  if (!scout) return;
  if (scout.status === 'running' && !isPartyAt(works, scout.dungeon, scout.home))
    endRun(works, scout, 'left');
  if (scout.status !== 'lying') return;
  if (scout.awaited && isPartyAt(works, scout.dungeon, scout.tile)) {
    recover(works, scout);
    works.tell(`You pick up the scout. ${gainOf(scout)}`);
  } else if (!game.dungeons.some(({ id }) => id === scout.dungeon)) {
    // Like the heroes, it comes home from a dungeon that has been regenerated.
    recover(works, scout);
  }
}

function tendVaults(works: Works): void {
  const { game, vaults, challenge } = works;
  if (challenge && !isPartyAt(works, challenge.dungeon, challenge.tile)) works.challenge = null;
  const { dungeon } = game.party;
  if (dungeon !== 0) {
    vaults[dungeon] ??= setVaults(game.mapOf(dungeon));
    return;
  }
  for (const key of Object.keys(vaults))
    if (!game.dungeons.some(({ id }) => id === Number(key))) delete vaults[key];
}
