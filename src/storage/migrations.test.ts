import { expect, it } from 'vitest';
import { renameTombsParts } from './migrations.ts';

it("keeps a mod's component and resource apart from the game's that took their names", () => {
  const world = {
    resources: { Saga: { seed: 'a' }, Progress: 7 },
    entities: [{ id: 1, components: { Foe: { kind: 'rat' }, Monster: { hats: 2 }, Hat: {} } }],
    mods: [{ id: 'hats', components: ['Monster', 'Hat'], resources: ['Progress'] }],
  };
  expect(renameTombsParts({ savedAt: 5, world })).toEqual({
    savedAt: 5,
    world: {
      resources: { Progress: { seed: 'a' }, 'hats/Progress': 7 },
      entities: [{ id: 1, components: { Monster: { kind: 'rat' }, 'hats/Monster': { hats: 2 }, Hat: {} } }],
      mods: [{ id: 'hats', components: ['hats/Monster', 'Hat'], resources: ['hats/Progress'] }],
    },
  });
});
