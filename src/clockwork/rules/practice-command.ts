import * as v from 'valibot';
import { command, count, createDungeon, type DungeonMap, openTown } from '../../tombs/rules/index.ts';
import { type Bytecode, InstructionSet } from '../../vm/index.ts';
import { clockworkOf } from './clockwork-state.ts';
import { PART_NAMES } from './parts.ts';
import { beginRun, buildScout, bytecodeOf } from './runs.ts';
import { programFields } from './state.ts';

const fields = {
  program: v.union([
    v.object(programFields),
    v.object({ bytecode: v.custom<Bytecode>((code) => typeof code === 'object' && code !== null) }),
  ]),
  parts: v.optional(v.array(v.picklist(PART_NAMES))),
  map: v.custom<DungeonMap>((map) => typeof map === 'object' && map !== null),
  seed: v.string(),
  spring: v.pipe(count, v.minValue(1)),
  facing: v.pipe(count, v.maxValue(3)),
  awaited: v.boolean(),
};

/** Makes an empty world into a game whose party has just let a new scout loose at a map's entrance. */
export const beginPractice = command(
  ['title'],
  fields,
  (game, { map, seed, program, parts = [], ...setup }) => {
    const { world } = game;
    const bytecode =
      'bytecode' in program ? program.bytecode : bytecodeOf(program, InstructionSet.of(world.ruleset));
    return () => {
      game.progress.seed = seed;
      createDungeon(game, map, 1);
      openTown(game, game.parties.spawn({}));
      for (const next of [{ type: 'recruitParty' }, { type: 'enter', dungeon: game.dungeons[0].id }])
        world.dispatch(next, { quiet: true });
      game.party.facing = setup.facing;
      const clockwork = clockworkOf(game);
      clockwork.parts.push(...parts);
      beginRun(clockwork, buildScout(clockwork), bytecode, setup);
    };
  },
);
