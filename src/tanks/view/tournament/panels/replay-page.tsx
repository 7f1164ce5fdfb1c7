import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/index.ts';
import { type Melee, specOfMelee } from '../../../index.ts';
import { LessonReplay, MatchReplay, Replay } from '../../replay/index.ts';
import { ShareButton } from '../../sharing/index.ts';
import type { Classroom } from '../state/classroom.ts';
import type { WatchedRun } from '../state/viewing.ts';

export function ReplayPage({ classroom, run }: { classroom: Classroom; run: WatchedRun }): JSX.Element {
  const { viewing } = classroom;
  const { title, caption, ruleset } = run;
  const heading = useRef<HTMLHeadingElement>(null);
  const opener = useMemo(() => document.activeElement, []);
  useLayoutEffect(() => {
    heading.current?.focus();
    // The button that opened the replay is still hidden when this runs.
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
      {'rerun' in run ? (
        <LessonReplay rerun={run.rerun} ruleset={ruleset} />
      ) : 'melee' in run ? (
        <HeatReplay melee={run.melee} tank={run.tank} ruleset={ruleset} />
      ) : (
        <Replay
          duel={run.duel}
          side={run.side}
          ruleset={ruleset}
          actions={<ShareButton duel={run.duel} ruleset={ruleset} />}
        />
      )}
    </main>
  );
}

function HeatReplay({ melee, tank, ruleset }: { melee: Melee; tank: number; ruleset: Ruleset }): JSX.Element {
  const spec = useMemo(() => specOfMelee(melee), [melee]);
  const share = <ShareButton item={() => ({ kind: 'melee', melee })} ruleset={ruleset} />;
  return <MatchReplay spec={spec} tank={tank} ruleset={ruleset} actions={share} />;
}
