import type { JSX } from 'preact';
import { Icon } from '../../../ui/index.ts';
import type { Lesson } from '../../academy/index.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID, linkTo } from './address.ts';

/** The way back and on, round the lessons of this chapter. */
export function LessonNav({ academy, lesson }: { academy: Academy; lesson: Lesson }): JSX.Element {
  const number = academy.numberOf(lesson);
  const [previous, next] = [academy.lessons[number - 2], academy.lessons[number]];
  return (
    <nav aria-label="Lessons">
      {previous && (
        <a class="button" href={linkTo(previous.name)} title={previous.title}>
          <Icon name="inchBack" />
          Previous
        </a>
      )}
      <ol class="chapter-stops">
        {academy.lessons
          .filter(({ chapter }) => chapter === lesson.chapter)
          .map((each) => {
            const isDone = academy.stars.of(each.name) > 0;
            return (
              <li key={each.name}>
                <a
                  class={isDone ? 'trail-number is-done' : 'trail-number'}
                  href={linkTo(each.name)}
                  title={each.title}
                  aria-label={`Lesson ${academy.numberOf(each)}: ${each.title}${isDone ? ', solved' : ''}`}
                  aria-current={each === lesson ? 'page' : undefined}
                >
                  {academy.numberOf(each)}
                </a>
              </li>
            );
          })}
      </ol>
      <a class="button" href={linkTo(next?.name ?? LADDER_ID)} title={next?.title}>
        Next
        <Icon name="inch" />
      </a>
    </nav>
  );
}
