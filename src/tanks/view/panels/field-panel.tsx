import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../ui/index.ts';
import { type MatchResult, ROWS, SIDE_NAMES, SIDES, verdictOf } from '../../index.ts';
import type { Cockpit } from '../cockpit.ts';
import { describeField } from '../state/commentary.ts';
import type { Playback } from '../state/playback.ts';
import { Emblem } from './emblem.tsx';

/** The canvas, what it shows in words, and the result. */
export function FieldPanel({ cockpit }: { cockpit: Cockpit }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cockpit.stage.showIn(holder.current as HTMLElement), [cockpit]);
  const { playback } = cockpit.garage;
  return (
    <div class="field-panel">
      <div
        class="field-canvas"
        ref={holder}
        role="img"
        aria-label="The arena"
        aria-describedby="field-account"
      />
      <Account playback={playback} />
      <Result playback={playback} />
    </div>
  );
}

/** While the match runs it tells only the score, since every turn would be too much to hear. */
function Account({ playback }: { playback: Playback }): JSX.Element {
  const { frame } = playback.shown.value;
  const score = SIDES.map((side) => `${SIDE_NAMES[side]} has ${frame.board[side].hp} HP.`).join(' ');
  return (
    <p id="field-account" class="visually-hidden" aria-live="polite">
      {playback.pace.value === 'paused' ? describeField(frame) : score}
    </p>
  );
}

function Result({ playback }: { playback: Playback }): JSX.Element | null {
  const { frame, motion } = playback.shown.value;
  const { result } = frame;
  const dismissed = useSignal<MatchResult | undefined>(undefined);
  if (!result || result === dismissed.value) return null;

  const { headline, why, notes } = verdictOf(result);
  const tanksAreLow = result.blue.y + result.red.y >= ROWS;
  const dismiss = (): void => {
    dismissed.value = result;
  };
  return (
    <section
      class={`result side-${result.winner} ${tanksAreLow ? 'result-top' : 'result-bottom'}`}
      style={{ animationDelay: `${motion?.duration ?? 0}ms` }}
      aria-label="Result"
    >
      <div>
        <h2>
          {result.winner !== 'draw' && <Emblem side={result.winner} />}
          {headline}
        </h2>
        <p>{why}</p>
        {notes.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
      </div>
      <Button icon="close" label="Hide the result" iconOnly kind="quiet" onClick={dismiss} />
    </section>
  );
}
