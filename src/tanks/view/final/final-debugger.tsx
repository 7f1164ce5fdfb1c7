import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button, useShortcuts } from '../../../ui/index.ts';
import type { CpuDetail } from '../../../vm/index.ts';
import { SIDES } from '../../index.ts';
import { MatchRun } from '../../recording/index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { FieldPanel } from '../panels/field-panel.tsx';
import { ReplayState, TurnCount, Viewer } from '../replay/index.ts';
import { sidesOf } from './state/contest.ts';
import type { PacedMatch } from './state/paced-match.ts';
import type { Show } from './state/show.ts';

/** A program may print its author's name. */
class RunWithoutOutput extends MatchRun {
  override detail(tank: number): CpuDetail {
    return { ...super.detail(tank), output: '' };
  }
}

/** The turn at which the match was paused. Whatever is done here, the final carries on from that turn. */
export function FinalDebugger({ show, match }: { show: Show; match: PacedMatch }): JSX.Element {
  const replay = useMemo(() => {
    const Run = show.hidesNames ? RunWithoutOutput : MatchRun;
    return new ReplayState(new Run(show.knockout.contest.ruleset, match.spec), match.playback.wording);
  }, [match]);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const close = (): void => {
    show.isDebugging.value = false;
  };
  useShortcuts(useMemo(() => [{ keys: 'PageDown', does: 'Go back to the final', run: close }], [show]));

  const bar = (
    <>
      <p class="rivals">
        {sidesOf(show.tie).map((seed, tank) => (
          <b key={seed} class={`side-${SIDES[tank]}`} title={show.nameOf(seed)}>
            <Emblem side={SIDES[tank]} />
            <bdi>{show.nameOf(seed)}</bdi>
          </b>
        ))}
      </p>
      <TurnCount playback={replay.playback} />
    </>
  );
  return (
    <main class="viewing final-debugger">
      <header>
        <Button icon="undo" label="Back to the final" kind="primary" onClick={close} />
        <h1 ref={heading} tabIndex={-1}>
          {show.tie.title}
        </h1>
        {show.hidesNames && (
          <p class="muted">Names are hidden, so the programs are listed from their machine code.</p>
        )}
      </header>
      <Viewer replay={replay} turn={match.turn} hidesFuture bar={bar}>
        <FieldPanel playback={replay.playback} camera={() => 'both'} />
      </Viewer>
    </main>
  );
}
