// A little of each game, played the same way every time, to see what its systems cost and whether its mods fail.
import { translateProgram } from '../../../compiler/index.ts';
import { copyOf, ModError, type Ruleset, type World } from '../../../engine/index.ts';
import { BOTS, DEFAULT_ARENA, Match, OPENING_BOTS } from '../../../tanks/index.ts';
import { autoplay, Campaign, PlayerView, type TombsCommand } from '../../../tombs/index.ts';
import { type Bytecode, InstructionSet } from '../../../vm/index.ts';
import type { GameId } from '../../index.ts';

const TURNS = 2000;
const COMMANDS = 400;

/** In turns, or in commands. */
const LOOK_EVERY = 25;

/** On the screen, a view that fails only says so on the HUD. */
function draw(world: World): void {
  for (const view of world.ruleset.plugins.flatMap(({ views = [] }) => views)) view.draw(copyOf(world));
}

function playMatches(ruleset: Ruleset): void {
  const [blue, red] = [OPENING_BOTS.blue, OPENING_BOTS.red].map((wanted) => {
    const bot = ruleset.content(BOTS).find(({ name }) => name === wanted) ?? { source: '' };
    return translateProgram(bot, { set: InstructionSet.of(ruleset) }).bytecode as Bytecode;
  });
  const match = new Match(ruleset);
  for (let seed = 0, turns = 0; turns < TURNS; seed++) {
    match.start({ programs: [blue, red], arena: DEFAULT_ARENA, seed });
    // A turn at a time, as on the screen, so that the systems which only report run too.
    while (!match.outcome) {
      if (match.turn % LOOK_EVERY === 0) draw(match.world);
      match.step();
    }
    turns += Math.max(1, match.turn);
  }
}

class FarEnough extends Error {}

/** Stops its player after a while, or as soon as a mod fails. */
class ShortCampaign extends Campaign {
  private sent = 0;

  override send(command: TombsCommand): ReturnType<Campaign['send']> {
    if (this.sent++ === COMMANDS) throw new FarEnough();
    const reply = super.send(command);
    if (!reply.ok && reply.mod !== undefined) throw new ModError(reply.mod, reply.reason);
    if (this.sent % LOOK_EVERY === 2) this.lookAround();
    return reply;
  }

  private lookAround(): void {
    const { world, content, scene } = this.writable;
    draw(world);
    if (scene.mode === 'town') for (const place of content.townPlaces.all) place.offers(world);
  }
}

function walk(ruleset: Ruleset): void {
  try {
    autoplay(new PlayerView(new ShortCampaign(ruleset)), { seed: 'sample', style: 'careful' });
  } catch (error) {
    if (!(error instanceof FarEnough)) throw error;
  }
}

/** Each throws a `ModError` if a mod fails. */
export const SAMPLES: Readonly<Record<GameId, (ruleset: Ruleset) => void>> = {
  tanks: playMatches,
  tombs: walk,
};
