import type { JSX } from 'preact';
import { Icon } from '../../../ui/index.ts';
import { hasArena, type Lesson, layoutName, lessonMapOf } from '../../academy/index.ts';
import type { Attempt } from './attempt.ts';
import { LayoutPicture } from './layout-picture.tsx';
import { TestTable } from './test-table.tsx';

/** About the shape of the room that the maps have on a laptop, and what a card takes of it besides its map. */
const ROOM = { width: 560, height: 680, card: 50 };
const LARGEST_TILE = 60;

/** Gives all of a lesson's maps one scale, and as many columns as lets them be largest. */
function arrangementOf(lesson: Lesson): Record<string, number> {
  if (!hasArena(lesson) || lesson.runner) return { '--columns': 1 };
  const areas = lesson.layouts.map((layout) => lessonMapOf(layout, lesson.name).area);
  const room = lesson.rulers ? 1.6 : 1;
  const across = Math.max(...areas.map(({ width }) => width)) + room;
  const down = Math.max(...areas.map(({ height }) => height)) + room;
  const tileIn = (columns: number): number =>
    Math.min(
      LARGEST_TILE,
      ROOM.width / columns / across,
      (ROOM.height / Math.ceil(areas.length / columns) - ROOM.card) / down,
    );
  return {
    '--most-across': across,
    '--most-down': down,
    '--columns': tileIn(1) >= tileIn(2) ? 1 : 2,
    '--narrow-columns': across > 14 ? 1 : 2,
  };
}

/** Every layout or test of the lesson, to look at and to choose from. */
export function LayoutList({ attempt }: { attempt: Attempt }): JSX.Element {
  const { lesson, layout: chosen, outcome } = attempt;
  const { by, judgement } = outcome.value ?? {};
  const isArena = hasArena(lesson);
  return (
    <section
      class={isArena ? 'layouts' : 'layouts tests'}
      style={arrangementOf(lesson)}
      aria-label={isArena ? 'Layouts' : 'Tests'}
    >
      {lesson.layouts.map((layout, i) => {
        const trial = by === 'check' ? judgement?.trials[i] : undefined;
        const result = trial && (trial.passed ? 'passed' : 'failed');
        return (
          <button
            key={i}
            type="button"
            class="layout"
            data-result={result}
            aria-pressed={i === chosen.value}
            onClick={() => attempt.choose(i)}
          >
            <span class="layout-name">
              {layoutName(lesson, i)} {layout.name && <span class="layout-about">{layout.name} </span>}
              {result && (
                <span class="layout-result">
                  <Icon name={trial.passed ? 'tick' : 'close'} />
                  {result}
                </span>
              )}
            </span>
            {isArena && <LayoutPicture lesson={lesson} layout={layout} rulers={lesson.rulers} />}
            <TestTable layout={layout} trial={trial} />
          </button>
        );
      })}
    </section>
  );
}
