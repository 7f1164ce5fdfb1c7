import type { Repeat, Stage } from './plugin.ts';
import { phasesOf, type Ruleset } from './ruleset.ts';
import type { World } from './world.ts';

type Step = () => void;

/** Binds a schedule to a world. The result runs every system in order, once. */
export function bindSchedule(world: World, name: string): Step {
  const stepsOf = (stages: readonly Stage[], listening: boolean): Step[] =>
    stages.flatMap((stage) =>
      typeof stage === 'string'
        ? world.ruleset
            .systemsIn(stage)
            .filter(({ onlyReports }) => listening || !onlyReports)
            .map(({ setup }) => world.shared(setup))
        : repeat(world, stage, stepsOf(stage.phases, listening)),
    );

  const stages = world.ruleset.stagesOf(name);
  const heard = sequence(stepsOf(stages, true));
  const unheard = sequence(stepsOf(stages, false));
  const { events } = world;
  return (): void => (events.listening ? heard() : unheard());
}

// A call in a loop has many targets, and the JIT will not inline it. The two functions below spell out their
// first calls, each with one target, which makes a turn about a fifth faster.
const idle: Step = () => {};

function sequence(steps: readonly Step[]): Step {
  const [a = idle, b = idle, c = idle, d = idle, e = idle, f = idle, g = idle, h = idle, ...rest] = steps;
  return (): void => {
    a();
    b();
    c();
    d();
    e();
    f();
    g();
    h();
    for (let i = 0; i < rest.length; i++) rest[i]();
  };
}

function repeat(world: World, stage: Repeat, steps: readonly Step[]): Step {
  const { times } = stage;
  const goesOn = stage.while ? world.shared(stage.while) : (): boolean => true;
  const [a = idle, b = idle, c = idle, d = idle, ...rest] = steps;
  return (): void => {
    for (let pass = 0; pass < times && goesOn(); pass++) {
      a();
      b();
      c();
      d();
      for (let i = 0; i < rest.length; i++) rest[i]();
    }
  };
}

/** One place in the order of a game's systems. */
export interface ListedSystem {
  readonly schedule: string;
  readonly phase: string;
  readonly system: string;
  /** The id of its plugin. */
  readonly from: string;
}

/** Every system, schedule by schedule, in the order that they run. One whose phase comes twice is listed twice. */
export function listSystems({ schedules, systems }: Ruleset): ListedSystem[] {
  return [...schedules].flatMap(([schedule, stages]) =>
    phasesOf(stages).flatMap((phase) =>
      systems
        .filter(({ system }) => system.phase === phase)
        .map(({ system, plugin }) => ({ schedule, phase, system: system.name, from: plugin.id })),
    ),
  );
}
