import type { JSX } from 'preact';
import { Button, download } from '../../../../ui/index.ts';
import {
  counted,
  fastLimitOf,
  LESSONS,
  type Lesson,
  layoutWord,
  MAX_STARS,
  timeUnitOf,
} from '../../../academy/index.ts';
import { gradesCsv, summaryOf } from '../../../tournament/index.ts';
import { Stars } from '../../academy/stars.tsx';
import type { Classroom, Graded } from '../state/classroom.ts';
import { GradeTable } from './grade-table.tsx';
import { ModsUsed } from './mod-choice.tsx';

export function GradingPanel({ classroom }: { classroom: Classroom }): JSX.Element {
  const { classEntries, jobs } = classroom;
  const { ruleset, forGrading } = classEntries.list.value;
  const lessons = ruleset.content(LESSONS);
  const lesson = lessons.find(({ name }) => name === classroom.lesson.value) ?? lessons[0];
  const graded = classroom.graded.value;
  const isEmpty = forGrading.length === 0;
  return (
    <>
      <div class="task-bar">
        <label class="select task-about">
          Lesson
          <select
            value={lesson.name}
            onChange={({ currentTarget }) => {
              classroom.lesson.value = currentTarget.value;
            }}
          >
            {lessons.map(({ name, title }, index) => (
              <option key={name} value={name}>{`${index + 1}. ${title}`}</option>
            ))}
          </select>
        </label>
        <Button
          icon="play"
          label="Grade the class"
          kind="primary"
          disabledBecause={jobs.busyBecause ?? (isEmpty ? 'Add some programs first.' : undefined)}
          onClick={() => classroom.grade(lesson)}
        />
      </div>
      {graded ? (
        <Grades
          classroom={classroom}
          graded={graded}
          isStale={graded.lesson !== lesson || graded.entries !== forGrading}
        />
      ) : (
        <Invitation lesson={lesson} isEmpty={isEmpty} />
      )}
    </>
  );
}

function Invitation({ lesson, isEmpty }: { lesson: Lesson; isEmpty: boolean }): JSX.Element {
  const { title, layouts, par } = lesson;
  return (
    <div class="task-invitation">
      <Stars count={MAX_STARS} />
      <h2>{title}</h2>
      <p class="muted">
        Each program is checked on {counted(layouts.length, layoutWord(lesson))}, as in the academy. It earns
        a star for passing, one for using at most {counted(par.size, 'instruction')}, and one for taking at
        most {counted(fastLimitOf(lesson), timeUnitOf(lesson))} in all.
      </p>
      <p>{isEmpty ? "Add your class's programs first." : 'Choose the lesson, and press Grade the class.'}</p>
    </div>
  );
}

function Grades({
  classroom,
  graded,
  isStale,
}: {
  classroom: Classroom;
  graded: Graded;
  isStale: boolean;
}): JSX.Element {
  const { lesson, grades, ruleset } = graded;
  return (
    <>
      {isStale && (
        <p class="task-stale">
          The class, its mods or the lesson has changed since these grades. Grade again to bring them up to
          date.
        </p>
      )}
      <div class="sheet-bar">
        <h2>{summaryOf(lesson, grades)}</h2>
        <Button
          icon="download"
          label="Download CSV"
          onClick={() => download(`grades-${lesson.name}.csv`, gradesCsv(grades, ruleset))}
        />
      </div>
      <ModsUsed ruleset={ruleset} />
      <GradeTable graded={graded} onWatch={(run) => classroom.viewing.open(run)} />
    </>
  );
}
