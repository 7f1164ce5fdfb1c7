import type { Ruleset } from '../index.ts';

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
