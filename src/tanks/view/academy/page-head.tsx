import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { media, reducedMotion } from '../../../ui/index.ts';
import { COURSE_LINK } from './address.ts';

const stacked = media('(width < 1000px)');

/** Sets the tab's title, and focuses the heading of a page that has just been opened. */
export function usePageTitle(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Treads & Tombs`;
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  return heading;
}

/** Where the panels are stacked, brings the element into view whenever `news` is something new. */
export function useReveal(news: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (news && stacked.value)
      element.current?.scrollIntoView({ behavior: reducedMotion.value ? 'auto' : 'smooth' });
  }, [news]);
  return element;
}

interface PageHeadProps {
  readonly title: string;
  readonly place: string;
  readonly children?: ComponentChildren;
}

export function PageHead({ title, place, children }: PageHeadProps): JSX.Element {
  return (
    <div class="study-head">
      <a class="button" href={COURSE_LINK}>
        All lessons
      </a>
      <div>
        <h1 ref={usePageTitle(title)} tabIndex={-1}>
          {title}
        </h1>
        <p class="muted">{place}</p>
      </div>
      {children}
    </div>
  );
}
