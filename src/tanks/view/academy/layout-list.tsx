import type { JSX } from 'preact';
import { lessonMapOf } from '../../academy/index.ts';
import { COLUMNS } from '../../index.ts';
import type { Attempt } from './attempt.ts';
import { LayoutPicture } from './layout-picture.tsx';

/** Every layout of the lesson, to look at and to choose from. */
export function LayoutList({ attempt }: { attempt: Attempt }): JSX.Element {
  const { lesson, layout: chosen, outcome } = attempt;
  const { by, judgement } = outcome.value ?? {};
  return (
    <section class="layouts" aria-label="Layouts">
      {lesson.layouts.map((layout, i) => {
        const isWide =
          layout.map && !lesson.runner && lessonMapOf(layout, lesson.name).area.width > COLUMNS / 2;
        const trial = by === 'check' ? judgement?.trials[i] : undefined;
        const wanted = Object.entries(layout.registers ?? {}).map(
          ([name, value]) => `${name}\u00a0=\u00a0${value}`,
        );
        return (
          <button
            key={i}
            type="button"
            class={isWide ? 'layout layout-wide' : 'layout'}
            aria-pressed={i === chosen.value}
            onClick={() => attempt.choose(i)}
          >
            <span class="layout-name">
              Layout {i + 1}
              {trial && (
                <span class={trial.passed ? 'is-good' : 'is-bad'}>{trial.passed ? 'passed' : 'failed'}</span>
              )}
            </span>
            <LayoutPicture lesson={lesson} layout={layout} rulers={lesson.rulers} />
            {wanted.length > 0 && <span class="layout-wanted">Should end with {wanted.join(', ')}</span>}
          </button>
        );
      })}
    </section>
  );
}
