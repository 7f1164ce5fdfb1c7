import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, Dialog } from '../../../ui/index.ts';
import { isSameText } from '../../../vm/index.ts';
import { PRACTICE_STARTS } from '../../practice/index.ts';
import { Replay } from '../replay/index.ts';
import { ChooseButtons, useDrops } from '../tournament/panels/drop-zone.tsx';
import { JobBar } from '../tournament/panels/job-bar.tsx';
import type { Handed } from '../tournament/state/handed-in.ts';
import { LossReport } from './loss-report.tsx';
import { type Defeat, duelOf, type OwnProgram, Practice } from './practice-state.ts';

/** It outlasts the dialog, so that a student can edit and try the same folder again. */
let kept: Practice | undefined;

interface PracticeDialogProps {
  readonly own: OwnProgram;
  readonly ruleset: Ruleset;
  readonly onClose: () => void;
}

export function PracticeDialog({ own, ruleset, onClose }: PracticeDialogProps): JSX.Element {
  kept ??= new Practice(ruleset);
  const practice = kept;
  const { jobs } = practice;
  const watched = useSignal<Defeat | undefined>(undefined);
  function playFolder(handed: readonly Handed[]): void {
    watched.value = undefined;
    void practice.playFolder(own, handed);
  }
  const isDragging = useDrops(playFolder);

  const latest = practice.report.value;
  const report = latest && isSameText(latest.own, own) ? latest : undefined;
  useLayoutEffect(() => {
    if (latest && !report) void practice.playAgain(own, latest);
    return () => jobs.current.value?.cancel();
  }, []);

  const back = (): void => {
    watched.value = undefined;
  };
  return (
    <Dialog
      title="Practise against a folder"
      class={watched.value ? 'practice-watching' : undefined}
      wide
      onClose={onClose}
    >
      {watched.value && <Watching own={own} defeat={watched.value} ruleset={ruleset} onBack={back} />}
      <div
        class={isDragging ? 'folder-practice classroom-dragging' : 'folder-practice'}
        hidden={watched.value !== undefined}
      >
        {report && (
          <LossReport
            report={report}
            onWatch={(defeat) => {
              watched.value = defeat;
            }}
          />
        )}
        <JobBar jobs={jobs} />
        <div class={report ? 'drop-zone' : 'drop-zone drop-zone-empty'}>
          <p>
            <strong>{report ? 'Drop another folder here' : 'Drop a folder or a zip of programs here'}</strong>
            {!report && (
              <span class="muted">
                Yours plays each of them {2 * PRACTICE_STARTS.length} times, as on the ladder. Then you see
                which matches you lost, and why. The files stay on this computer.
              </span>
            )}
          </p>
          <ChooseButtons onFiles={playFolder} busyBecause={jobs.busyBecause} />
        </div>
      </div>
    </Dialog>
  );
}

interface WatchingProps extends Pick<PracticeDialogProps, 'own' | 'ruleset'> {
  readonly defeat: Defeat;
  readonly onBack: () => void;
}

function Watching({ own, defeat, ruleset, onBack }: WatchingProps): JSX.Element {
  const duel = useMemo(() => duelOf(own, defeat), [defeat]);
  const header = useRef<HTMLElement>(null);
  const opener = useMemo(() => document.activeElement, []);
  useLayoutEffect(() => {
    header.current?.querySelector('button')?.focus();
    // The button that opened the replay is still hidden when this runs.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, [opener]);
  return (
    <>
      <header ref={header}>
        <Button icon="undo" label="Back to the list" onClick={onBack} />
        <p>{defeat.story}</p>
      </header>
      <Replay duel={duel} side={defeat.side} turn={defeat.turn} ruleset={ruleset} />
    </>
  );
}
