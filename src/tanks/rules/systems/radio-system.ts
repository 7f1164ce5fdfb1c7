import type { System, World } from '../../../engine/index.ts';
import { fieldOf } from '../field.ts';
import { Tank } from '../state.ts';

/** Puts this turn's words on the air once every tank has thought, so that all of them heard the same. */
export const radioSystem: System = { name: 'RadioSystem', phase: 'think', setup };

function setup(world: World): () => void {
  const { activeTanks } = world.shared(fieldOf);
  const { radio, sent } = world.store(Tank);

  return (): void => {
    const { entities } = activeTanks;
    for (let i = 0; i < entities.length; i++) radio[entities[i]] = sent[entities[i]];
  };
}
