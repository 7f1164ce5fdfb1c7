import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { countTiles } from '../../../tombs/rules/view.ts';
import { Choices, counted } from '../../../tombs/view/extending/index.ts';
import { Button, Dialog } from '../../../ui/index.ts';
import { InstructionSet } from '../../../vm/index.ts';
import { clockworkOf, reportOf } from '../../rules/view.ts';
import { ScoutPicture } from '../art/scout-picture.tsx';
import { Gauges } from './gauges.tsx';
import type { ScoutDialogProps } from './release-dialog.tsx';
import { RunMap } from './run-map.tsx';
import { RunningProgram } from './running-program.tsx';
import { type AdaptiveResolution, PACES, pace, Watch } from './watch.ts';

/** A run that has already begun opens paused. Closing it plays the rest at once. */
export function WatchDialog({ session, scout, announce, onClose }: ScoutDialogProps): JSX.Element {
  const { game } = session;
  const clockwork = clockworkOf(game);
  const watch = useMemo(() => new Watch(session), [session]);
  useLayoutEffect(() => {
    if (scout.turn === 0) watch.play();
    return () => watch.pause();
  }, [watch]);
  const isClose = useSignal(true);
  const isOver = scout.status !== 'running';
  const isLost = scout.status === 'lying';

  const controls = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => controls.current?.querySelector('button')?.focus(), [isOver]);

  function close(): void {
    watch.finish();
    onClose();
    if (scout.status !== 'running')
      announce({ text: reportOf(scout), tone: scout.status === 'lying' ? 'harm' : 'news' });
  }

  const readout = watch.readout.value;
  return (
    <Dialog title="The scout's run" wide class="dialog-watch" onClose={close}>
      <div class="watch">
        <RunMap session={session} scout={scout} watch={watch} isClose={isClose.value} />
        <div class="watch-side">
          <div class="release">
            <ScoutPicture parts={clockwork.parts} isDented={scout.dents > 0} />
            <Gauges
              turnsLeft={scout.spring - scout.turn}
              spring={scout.spring}
              hp={clockwork.hpOf(scout)}
              maxHp={clockwork.build.maxHp}
            />
          </div>
          <p class="watch-readout" data-fault={/^(ERR|HALT)/.test(readout) || undefined}>
            <code>{readout}</code>
            <span>
              Turn <strong>{scout.turn}</strong> · {counted(countTiles(scout.seen), 'tile')} seen
            </span>
          </p>
          <RunningProgram
            source={scout.loaded?.source ?? ''}
            syntax={scout.loaded?.syntax}
            set={InstructionSet.of(game.world.ruleset)}
            line={watch.line}
            isFollowed={!watch.isPlaying.value || pace.value === 'Slow'}
          />
          <Account watch={watch} />
          <p class={isLost ? 'ending ending-lost' : 'ending'} role="status">
            {isOver && reportOf(scout)}
          </p>
          <div key={isOver} class="watch-controls" ref={controls}>
            {isOver ? (
              <Button label="Back to the party" kind="primary" onClick={close} />
            ) : (
              <>
                <Transport watch={watch} />
                <label class="check">
                  <input
                    type="checkbox"
                    checked={isClose.value}
                    onChange={() => (isClose.value = !isClose.value)}
                  />
                  Follow it closely
                </label>
              </>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function Account({ watch }: { watch: Watch }): JSX.Element {
  const lines = watch.account.value;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls has to be reachable by keyboard
    <div class="watch-account" role="log" aria-label="What the scout does" tabIndex={0} ref={log}>
      {lines.map(({ serial, text }) => (
        <p key={serial}>{text}</p>
      ))}
    </div>
  );
}

function Transport({ watch }: { watch: Watch }): JSX.Element {
  const isPlaying = watch.isPlaying.value;
  return (
    <>
      <Button
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        kind="primary"
        onClick={() => (isPlaying ? watch.pause() : watch.play())}
      />
      <Button icon="step" label="One turn" iconOnly repeats onClick={() => watch.step()} />
      <Button icon="skip" label="Skip to the end" onClick={() => watch.finish()} />
      <Choices
        legend="Speed"
        hidesLegend
        options={Object.keys(PACES) as AdaptiveResolution[]}
        chosen={pace.value}
        labelOf={String}
        onChoose={(chosen) => (pace.value = chosen)}
      />
    </>
  );
}
