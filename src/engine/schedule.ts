import type { Repeat, Stage } from './plugin.ts';
import type { Ruleset } from './ruleset.ts';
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
  const heard = stepsOf(stages, true);
  const unheard = stepsOf(stages, false);
  const { events } = world;
  return (): void => {
    const steps = events.listening ? heard : unheard;
    for (let i = 0; i < steps.length; i++) steps[i]();
  };
}

function repeat(world: World, stage: Repeat, steps: readonly Step[]): Step {
  const { times } = stage;
  const goesOn = stage.while ? world.shared(stage.while) : (): boolean => true;
  return (): void => {
    for (let pass = 0; pass < times && goesOn(); pass++) {
      for (let i = 0; i < steps.length; i++) steps[i]();
    }
  };
}

/** The whole order of a schedule as text, a phase to a line. */
export function describeSchedule(ruleset: Ruleset, name: string): string {
  const line = (phase: string): string => {
    const systems = ruleset.systemsIn(phase).map((system) => system.name);
    return `${phase}: ${systems.join(', ') || '(none)'}`;
  };
  return ruleset
    .stagesOf(name)
    .flatMap((stage) =>
      typeof stage === 'string'
        ? line(stage)
        : [`up to ${stage.times} times:`, ...stage.phases.map((phase) => `  ${line(phase)}`)],
    )
    .join('\n');
}
