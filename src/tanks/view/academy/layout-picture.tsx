import type { JSX } from 'preact';
import { type Layout, type Lesson, lessonMapOf } from '../../academy/index.ts';
import { shownRunnerOf } from '../replay/index.ts';
import { MapPicture } from './map-picture.tsx';

export interface LayoutPictureProps {
  readonly lesson: Lesson;
  /** It must have a map. */
  readonly layout: Layout;
  readonly rulers?: boolean;
}

/** A layout as it starts. */
export function LayoutPicture({ lesson, layout, rulers }: LayoutPictureProps): JSX.Element {
  const Picture = shownRunnerOf(lesson)?.Picture;
  return (
    <span class={Picture ? 'layout-ground' : 'layout-ground is-walled'}>
      {Picture ? (
        <Picture lesson={lesson} layout={layout} />
      ) : (
        <MapPicture lessonMap={lessonMapOf(layout, lesson.name)} rulers={rulers} />
      )}
    </span>
  );
}
