import type { JSX } from 'preact';
import { hasArena, type Lesson, MAX_STARS } from '../../academy/index.ts';
import { LADDER } from '../../index.ts';
import type { Academy, Chapter } from './academy.ts';
import { LADDER_ID, linkTo } from './address.ts';
import { LayoutPicture } from './layout-picture.tsx';
import { usePageTitle } from './page-head.tsx';
import { RungList } from './rung-list.tsx';
import { Star, Stars } from './stars.tsx';
import { TestTable } from './test-table.tsx';

/** Every lesson, and none of them locked. `missing` is the id in a link that led nowhere. */
export function CourseMap({ academy, missing }: { academy: Academy; missing?: string }): JSX.Element {
  const stars = academy.lessons.map(({ name }) => academy.stars.of(name));
  const solved = stars.filter(Boolean).length;
  const beaten = LADDER.filter(({ name }) => academy.points.of(name) > 0).length;

  return (
    <main class="page course">
      {missing && (
        <p class="verdict verdict-bad" role="alert">
          There is no lesson called “{missing.slice(0, 60)}”. Choose one below.
        </p>
      )}
      <div class="course-head">
        <div>
          <h1 ref={usePageTitle('Academy')} tabIndex={-1}>
            Academy
          </h1>
          <p class="muted">Learn to program a tank, one small idea at a time. No experience needed.</p>
          <progress value={solved} max={stars.length} aria-label="Lessons solved" />
          <p class="course-tally">
            <span>
              <b>{solved}</b> of {stars.length} lessons
            </span>
            <span>
              <Star earned /> <b>{stars.reduce((sum, count) => sum + count, 0)}</b> of{' '}
              {stars.length * MAX_STARS} stars
            </span>
            <span>
              <b>{beaten}</b> of {LADDER.length} bots beaten
            </span>
          </p>
        </div>
        <UpNext academy={academy} />
      </div>
      {academy.parts.map(({ title, chapters }) => (
        <section key={title} class="course-part">
          <div class="course-part-head">
            <h2>{title}</h2>
            <Solved academy={academy} lessons={chapters.flatMap(({ lessons }) => lessons)} />
          </div>
          <div class="chapters">
            {chapters.map((chapter) => (
              <ChapterCard key={chapter.title} academy={academy} chapter={chapter} />
            ))}
          </div>
        </section>
      ))}
      <section class="course-part">
        <div class="course-part-head">
          <h2>The ladder</h2>
          <p class="muted">Real opponents on real arenas, each stronger than the last.</p>
        </div>
        <div class="chapter chapter-ladder panel">
          <RungList academy={academy} />
        </div>
      </section>
    </main>
  );
}

function UpNext({ academy }: { academy: Academy }): JSX.Element {
  const lesson = academy.upNext;
  const isNew = academy.drafts.all.length === 0 && lesson === academy.lessons[0];
  return (
    <div class="up-next panel">
      <div>
        <p class="muted">
          {lesson ? `Lesson ${academy.numberOf(lesson)} · ${lesson.chapter}` : 'Every lesson is solved'}
        </p>
        <h2>{lesson?.title ?? 'Climb the ladder'}</h2>
        <a class="button button-primary" href={linkTo(lesson?.name ?? LADDER_ID)}>
          {isNew ? 'Start' : 'Continue'}
        </a>
      </div>
      {lesson &&
        (hasArena(lesson) ? (
          <LayoutPicture lesson={lesson} layout={lesson.layouts[0]} />
        ) : (
          <TestTable layout={lesson.layouts[0]} />
        ))}
    </div>
  );
}

function Solved({ academy, lessons }: { academy: Academy; lessons: readonly Lesson[] }): JSX.Element {
  return (
    <p class="muted">
      {lessons.filter(({ name }) => academy.stars.of(name) > 0).length} of {lessons.length} solved
    </p>
  );
}

function ChapterCard({ academy, chapter }: { academy: Academy; chapter: Chapter }): JSX.Element {
  const { upNext } = academy;
  const solved = chapter.lessons.filter(({ name }) => academy.stars.of(name) > 0).length;
  return (
    <section class="chapter panel" style={{ '--solved': `${(100 * solved) / chapter.lessons.length}%` }}>
      <h3>{chapter.title}</h3>
      <ol class="trail">
        {chapter.lessons.map((lesson) => {
          const stars = academy.stars.of(lesson.name);
          return (
            <li key={lesson.name}>
              <a
                href={linkTo(lesson.name)}
                class={stars > 0 ? 'is-done' : undefined}
                aria-current={lesson === upNext ? 'step' : undefined}
              >
                <span class="trail-number">{academy.numberOf(lesson)}</span>
                <span class="trail-title">{lesson.title}</span>
                <Stars count={stars} />
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
