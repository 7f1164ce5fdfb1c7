// Torches: a value that is saved with the game, an item, and a gauge on the HUD.
import type { Description, Mark, Mod, TombsGame } from '../api.ts';

const STEPS_PER_TORCH = 240;
/** The light loses a tile of its reach at each of these. Embers still show the next tile. */
const FADES_AT = [60, 25, 0];

const gloomOf = (left: number): number => FADES_AT.filter((steps) => left <= steps).length;

export default ((api): Description => {
  const TorchLeft = api.resource('TorchLeft', STEPS_PER_TORCH);

  function kindle(game: TombsGame): void {
    game.resource(TorchLeft).value = STEPS_PER_TORCH;
  }

  function burn(game: TombsGame): void {
    const left = game.resource(TorchLeft);
    if (left.value === 1) game.say('The torch burns down to its embers.');
    left.value = Math.max(0, left.value - 1);
    if (left.value === FADES_AT[0]) game.say('The torch begins to gutter.');
    if (left.value === 0 && game.take('pitch-torch')) {
      kindle(game);
      game.say('You light a fresh one.');
    }
    game.dim(gloomOf(left.value));
  }

  function draw(game: TombsGame): Mark[] {
    if (!game.position) return [];
    const left = game.resource(TorchLeft).value;
    const text = `${left > 0 ? 'Torch' : 'Embers'}, ${game.count('pitch-torch')} spare`;
    return [{ shape: 'hud', text, gauge: left / STEPS_PER_TORCH }];
  }

  return {
    id: 'torches',
    version: '1',
    apiVersion: 1,
    title: 'Torches',
    description: 'Each trip begins with one torch, which burns down as you walk. The market sells spares.',
    requires: ['tombs'],
    // The gatekeeper hands out the first torch, so a party with no gold is never stuck in the dark.
    systems: [
      api.tombs.system('KindleSystem', 'begin', kindle),
      api.tombs.system('TorchSystem', 'upkeep', burn),
    ],
    content: {
      items: [
        {
          name: 'pitch-torch',
          title: 'Pitch Torch',
          vague: 'stick',
          description: `Lit when the last one dies, and good for ${STEPS_PER_TORCH} steps.`,
          price: 10,
          depth: 1,
          soldFrom: 0,
        },
      ],
    },
    views: [api.tombs.view(draw)],
  };
}) satisfies Mod;
