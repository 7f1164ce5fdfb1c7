import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { storage } from '../../../ui/index.ts';
import { Academy } from './academy.ts';
import { addressOf, LADDER_ID, named } from './address.ts';
import { CourseMap } from './course-map.tsx';
import { LadderPage } from './ladder-page.tsx';
import { LessonPage } from './lesson-page.tsx';

/** Opens the student's progress, and returns the screen. Call it once. */
export async function loadAcademyScreen(ruleset: Ruleset): Promise<() => JSX.Element> {
  const academy = new Academy(ruleset, storage);
  await academy.refresh();
  return () => <AcademyScreen academy={academy} />;
}

function AcademyScreen({ academy }: { academy: Academy }): JSX.Element {
  const hash = useSignal(location.hash);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const catchUp = (): void => {
      hash.value = location.hash;
      void academy.refresh();
    };
    // `popstate` comes with any new address, and before the browser restores the scrolling.
    // Coming back to this window is when another tab's work may be new.
    for (const type of ['popstate', 'focus']) addEventListener(type, catchUp, { signal: leaving.signal });
    catchUp();
    return () => leaving.abort();
  }, [academy]);

  const { page, rung } = addressOf(hash.value);
  const lesson = named(academy.lessons, page);
  if (page?.toLowerCase() === LADDER_ID) return <LadderPage academy={academy} rungId={rung} />;
  if (lesson) return <LessonPage key={lesson.name} academy={academy} lesson={lesson} />;
  return <CourseMap academy={academy} missing={page} />;
}
