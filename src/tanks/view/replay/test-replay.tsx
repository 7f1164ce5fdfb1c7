import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { markAncestors } from '../../../ui/index.ts';
import { assemblyFor, DEFAULT_TEST_STEPS, testSetupOf, verdictOn } from '../../academy/index.ts';
import { TestTable } from '../academy/test-table.tsx';
import { StandaloneReplay } from '../playground/standalone-replay.tsx';
import type { RerunProps } from './lesson-replay.tsx';

/** The debugger on one test of a lesson that has no arena. */
export function TestReplay({ rerun, ruleset, actions }: RerunProps): JSX.Element {
  const { lesson, layout, source, trial, turn } = rerun;
  const spec = useMemo(() => {
    const test = lesson.layouts[layout];
    const text = { source, syntax: lesson.syntax };
    const { bytecode, ...assembly } = assemblyFor(ruleset, lesson, text);
    const setup = bytecode && testSetupOf(test, { ...assembly, bytecode });
    return typeof setup === 'object'
      ? { ...setup, ...text, stepLimit: test.steps ?? DEFAULT_TEST_STEPS }
      : undefined;
  }, [rerun, ruleset]);

  if (!spec) {
    return (
      <section class="unstarted-test panel" aria-label="Replay">
        <p>This test could not start. {trial.fault}</p>
        {actions}
      </section>
    );
  }
  return (
    <StandaloneReplay
      spec={spec}
      ruleset={ruleset}
      verdict={() => ({ headline: verdictOn(lesson, layout, trial) })}
      hasFailed={!trial.passed}
      steps={turn}
      actions={actions}
    >
      <div class="chosen-test" ref={markAncestors('chosen-test')}>
        <TestTable layout={lesson.layouts[layout]} trial={trial} />
      </div>
    </StandaloneReplay>
  );
}
