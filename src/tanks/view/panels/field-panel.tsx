import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Hud, Tint } from '../../../ui/index.ts';
import { type MatchResult, ROWS, TANK_NAMES, verdictOf } from '../../index.ts';
import { type FieldView, showField } from '../field.ts';
import { describeField } from '../state/commentary.ts';
import { describePlaces } from '../state/places.ts';
import type { Playback } from '../state/playback.ts';
import { Emblem } from './emblem.tsx';

interface FieldPanelProps extends FieldView {
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

/** The canvas, and its description for screen readers. */
export function FieldPanel({ children, onClick, ...view }: FieldPanelProps): JSX.Element {
  const { playback } = view;
  const holder = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => showField(holder.current as HTMLElement, view), [playback]);
  return (
    <div class="field-panel">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the transport has the same control, with its key */}
      <div
        class="field-canvas"
        ref={holder}
        role="img"
        aria-label="The arena"
        aria-describedby={id}
        onClick={onClick}
      />
      <FromMods playback={playback} />
      <FieldDescription id={id} playback={playback} />
      {children}
    </div>
  );
}

function FromMods({ playback }: { playback: Playback }): JSX.Element {
  const { marks } = playback.shown.value.frame;
  return (
    <>
      <Tint marks={marks} />
      <Hud marks={marks} />
    </>
  );
}

/** While the match runs it gives only the score, since a screen reader could not keep up with every turn. */
function FieldDescription({ id, playback }: { id: string; playback: Playback }): JSX.Element {
  const { frame } = playback.shown.value;
  const score = frame.board.tanks.map(({ hp }, tank) => `${TANK_NAMES[tank]} has ${hp} HP.`).join(' ');
  return (
    <p id={id} class="field-account visually-hidden" aria-live="polite">
      {playback.pace.value === 'paused' ? describeField(frame, playback.wording) : score}
    </p>
  );
}

export function Result({ playback }: { playback: Playback }): JSX.Element | null {
  const { frame, duration = 0 } = playback.shown.value;
  const { result } = frame;
  const dismissed = useSignal<MatchResult | undefined>(undefined);
  if (!result || result === dismissed.value) return null;

  const { headline, why, notes: halts } = verdictOf(result);
  // A melee's would cover the field, and the console has them all.
  const notes = halts.length > 2 ? [`${halts.length} programs halted. The console says why.`] : halts;
  const tanksAreLow = result.tanks.reduce((sum, { y }) => sum + y - ROWS / 2, 0) >= 0;
  const dismiss = (): void => {
    dismissed.value = result;
  };
  return (
    <section
      class={`result side-${result.winner} ${tanksAreLow ? 'result-top' : 'result-bottom'}`}
      style={{ animationDelay: `${duration}ms` }}
      aria-label="Result"
    >
      <div>
        <h2>
          {result.winner !== 'draw' && <Emblem side={result.winner} />}
          {headline}
        </h2>
        <p>{why}</p>
        {result.tanks.length > 2 && (
          <ol class="result-places" aria-label="Places">
            {describePlaces(frame).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
        )}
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
