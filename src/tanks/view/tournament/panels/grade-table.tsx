import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import { groundOf, type Lesson, MAX_STARS, turnLimitOf } from '../../../academy/index.ts';
import type { Grade } from '../../../tournament/index.ts';
import type { Graded } from '../state/classroom.ts';
import type { Feature } from '../state/screening.ts';

export interface GradeTableProps {
  readonly graded: Graded;
  readonly onWatch: (feature: Feature) => void;
}

export function GradeTable({ graded: { lesson, grades }, onWatch }: GradeTableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has no button in it if every entry is rejected
    <section class="score-sheet" aria-label="Grades" tabIndex={0}>
      <table class="grades">
        <thead>
          <tr>
            <th scope="col" class="score-text">
              Name
            </th>
            <th scope="col">Stars</th>
            <th scope="col" class="score-text">
              Result
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {grades.map((grade) => (
            <tr key={grade.entry.name}>
              <th scope="row" class="score-text">
                <bdi title={grade.entry.file}>{grade.entry.name}</bdi>
              </th>
              <td>
                <Stars count={grade.stars} />
              </td>
              <td class={grade.passed ? 'score-text muted' : 'score-text grades-failure'}>{grade.message}</td>
              <td>
                {grade.trials.length > 0 && (
                  <Button
                    icon="play"
                    iconOnly
                    label={`Watch ${grade.entry.name}${grade.passed ? '' : ' fail'}`}
                    onClick={() => onWatch(runOf(lesson, grade))}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="grade-stars" role="img" aria-label={`${count} of ${MAX_STARS} stars`}>
      <b>{'★'.repeat(count)}</b>
      {'☆'.repeat(MAX_STARS - count)}
    </span>
  );
}

/** The first layout that failed, at the turn of its failure, or else the first layout from its start. */
function runOf(lesson: Lesson, { entry, trials, message }: Grade): Feature {
  const failed = trials.findIndex(({ passed }) => !passed);
  const layout = lesson.layouts[Math.max(0, failed)];
  const { arena, flag, checkpoints } = groundOf(layout, lesson.name);
  return {
    title: `${entry.name}: ${lesson.title}`,
    caption: message,
    duel: {
      names: { blue: entry.name, red: 'enemy' },
      sources: { blue: entry.source, red: layout.enemy ?? '' },
      arena,
      seed: layout.seed ?? 0,
      turnLimit: turnLimitOf(lesson),
      core: false,
    },
    turn: trials[failed]?.turn,
    marks: flag ? [...checkpoints, flag] : checkpoints,
  };
}
