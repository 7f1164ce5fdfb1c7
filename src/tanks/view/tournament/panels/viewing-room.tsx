import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/index.ts';
import { LessonReplay, Replay } from '../../replay/index.ts';
import { ShareButton } from '../../sharing/index.ts';
import type { Classroom } from '../state/classroom.ts';
import type { Feature } from '../state/viewing.ts';

export function ViewingRoom({ classroom, feature }: { classroom: Classroom; feature: Feature }): JSX.Element {
  const { viewing } = classroom;
  const { title, caption, ruleset } = feature;
  const heading = useRef<HTMLHeadingElement>(null);
  const opener = useMemo(() => document.activeElement, []);
  useLayoutEffect(() => {
    heading.current?.focus();
    // The opener is still hidden when this runs.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, [opener]);

  return (
    <main class="viewing">
      <header>
        <Button icon="undo" label="Back to the results" onClick={() => viewing.close()} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p class="muted">{caption}</p>
      </header>
      {/* A link holds only a match, so it would lose a lesson's goal and verdict. */}
      {'rerun' in feature ? (
        <LessonReplay rerun={feature.rerun} ruleset={ruleset} />
      ) : (
        <Replay
          duel={feature.duel}
          side={feature.side}
          ruleset={ruleset}
          actions={<ShareButton duel={feature.duel} ruleset={ruleset} />}
        />
      )}
    </main>
  );
}
