import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, type ButtonProps, Confirm, useShortcuts } from '../../../ui/index.ts';
import { BracketStage } from './bracket-stage.tsx';
import { enterFullScreen } from './full-screen.ts';
import { MatchStage } from './match-stage.tsx';
import { PodiumStage } from './podium-stage.tsx';
import type { Show, Stage } from './state/show.ts';
import { ResultStage, VersusStage } from './tie-stages.tsx';
import { KEY_LIST, useShowKeys } from './use-show-keys.ts';

const STAGES: Readonly<Record<Stage, (props: { show: Show }) => JSX.Element>> = {
  bracket: BracketStage,
  versus: VersusStage,
  match: MatchStage,
  result: ResultStage,
  podium: PodiumStage,
};

export function ShowPage({ show, onLeave }: { show: Show; onLeave: () => void }): JSX.Element {
  const { stage } = show;
  const Shown = STAGES[stage];
  const match = show.match.value;
  const isLeaving = useSignal(false);
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => page.current?.focus(), []);

  function leave(): void {
    match?.playback.pause();
    isLeaving.value = true;
  }
  const actions = {
    next: () => show.next(),
    back: () => show.back(),
    skip: () => show.skip(),
    pause: () => show.togglePause(),
    debug: () => show.debug(),
    fullScreen: enterFullScreen,
    leave,
  };
  useShowKeys(actions);
  useShortcuts(KEY_LIST);

  /** The focus goes back to the page, so that Space always moves on. */
  const control = (props: ButtonProps, act: () => void): JSX.Element => (
    <Button
      kind="quiet"
      {...props}
      onClick={() => {
        page.current?.focus();
        act();
      }}
    />
  );
  const isPaused = match?.isPaused.value;
  const isPodium = stage === 'podium';

  return (
    <main class="final final-show" data-stage={stage} tabIndex={-1} ref={page}>
      <div class="final-stage" aria-live={match ? 'off' : 'polite'}>
        <Shown key={show.step.value} show={show} />
      </div>
      <footer class="final-controls">
        {control({ icon: 'close', label: 'Leave' }, leave)}
        {control({ icon: 'fullScreen', label: 'Full screen' }, enterFullScreen)}
        <span />
        {match && control({ icon: 'bug', label: 'Debugger' }, actions.debug)}
        {match && !isPaused && control({ icon: 'pause', label: 'Pause' }, actions.pause)}
        {isPodium &&
          show.hidesNames &&
          control({ icon: 'book', label: show.hasNamesToReveal ? 'Reveal names' : 'Hide names' }, () => {
            show.namesRevealed.value = show.hasNamesToReveal ? show.knockout.podium.length : 0;
          })}
        {show.step.value > 0 && control({ icon: 'stepBack', label: 'Back', repeats: true }, actions.back)}
        {!isPodium && control({ icon: 'skip', label: 'Skip', repeats: true }, actions.skip)}
        {!isPodium && control({ icon: 'play', label: 'Next', kind: 'plain', repeats: true }, actions.next)}
      </footer>
      {isLeaving.value && (
        <Confirm
          title="Leave the final?"
          action="Leave"
          onConfirm={onLeave}
          onClose={() => {
            isLeaving.value = false;
          }}
        >
          The screen behind it shows the standings, with everyone's name.
        </Confirm>
      )}
    </main>
  );
}
