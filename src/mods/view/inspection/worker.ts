// The mods screen runs mods only here, where one that never returns can be stopped. It is still no sandbox.
import { expose } from 'comlink';
import { ModError, type Plugin, type Ruleset } from '../../../engine/index.ts';
import { arrange, type Cost, type GameId, loadMod, type ModFile, timed } from '../../index.ts';
import { type Fault, faultOf } from './faults.ts';
import { SAMPLES } from './samples.ts';

/** What a mod says of itself. */
export interface Label {
  readonly id: string;
  readonly version: string;
  readonly title: string;
  readonly description: string;
}

export type Loaded = { readonly label: Label; readonly fault?: undefined } | { readonly fault: Fault };

export interface Slot {
  readonly phase: string;
  readonly system: string;
  /** The mod that it comes from, if one. */
  readonly mod?: string;
  readonly replaces?: string;
}

export interface SystemOrder {
  /** In the order in which they first run. */
  readonly slots: readonly Slot[];
  readonly disabled: readonly { readonly system: string; readonly mod: string }[];
}

export type Measured = { readonly costs?: ReadonlyMap<string, Cost>; readonly fault?: Fault };

function orderOf(ruleset: Ruleset): SystemOrder {
  const stages = [...ruleset.schedules.values()].flat();
  const phases = new Set(stages.flatMap((stage) => (typeof stage === 'string' ? stage : stage.phases)));
  const slots = [...phases].flatMap((phase) =>
    ruleset.systemsIn(phase).map((system): Slot => {
      const mod = ruleset.optional.find(({ systems }) => systems?.includes(system))?.id;
      return { phase, system: system.name, mod, replaces: system.replaces };
    }),
  );
  const disabled = ruleset.mods.flatMap(({ id, disables = [] }) =>
    disables.map((system) => ({ system, mod: id })),
  );
  return { slots, disabled };
}

const mods: Plugin[] = [];
let hasClockwork = true;

const inspector = {
  wake(withClockwork: boolean): void {
    hasClockwork = withClockwork;
  },

  async load(file: ModFile): Promise<Loaded> {
    try {
      const mod = await loadMod(file);
      mods.push(mod);
      const { id, version, title = id, description = '' } = mod;
      return { label: { id, version, title, description } };
    } catch (error) {
      return { fault: faultOf(error as ModError) };
    }
  },

  arrange(): Record<GameId, SystemOrder> & { faults: Fault[]; games: Record<string, GameId> } {
    const { tanks, tombs, failures } = arrange(mods, hasClockwork);
    const games = Object.fromEntries([
      ...tanks.mods.map(({ id }) => [id, 'tanks']),
      ...tombs.mods.map(({ id }) => [id, 'tombs']),
    ]);
    return { tanks: orderOf(tanks), tombs: orderOf(tombs), faults: failures.map(faultOf), games };
  },

  measure(game: GameId): Measured {
    const [ruleset, costs] = timed(arrange(mods, hasClockwork)[game], () => performance.now());
    try {
      SAMPLES[game](ruleset);
      return { costs };
    } catch (error) {
      if (error instanceof ModError) return { fault: faultOf(error) };
      throw error;
    }
  },
};

export type Inspector = typeof inspector;

expose(inspector);
