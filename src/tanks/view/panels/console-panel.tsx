import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { TabPanel } from '../../../ui/index.ts';
import { ERROR_HELP, HALT_HELP, otherSide, SIDE_NAMES, verdictOf } from '../../index.ts';
import type { Cockpit } from '../cockpit.ts';
import { type ConsoleEntry, isHit } from '../state/console-log.ts';
import { Emblem } from './emblem.tsx';

/** Shots, hits and errors, each with the line that caused it. */
export function ConsolePanel({ cockpit }: { cockpit: Cockpit }): JSX.Element {
  const { garage } = cockpit;
  const { shown } = garage.playback;
  const { entries, dropped } = useComputed(() => shown.value.frame.log).value;
  const result = useComputed(() => shown.value.frame.result).value;
  const verdict = result && verdictOf(result);

  return (
    <TabPanel id="console" followsEnd>
      {entries.length === 0 && !verdict && (
        <p class="empty">
          {!garage.begun.value && 'Press Run to start the fight. '}
          Shots, hits and errors appear here, each with the line that caused it.
        </p>
      )}
      <ol>
        {dropped > 0 && <li class="muted">{dropped.toLocaleString('en')} earlier lines are not kept.</li>}
        {entries.map((entry, i) => (
          <Line key={dropped + i} entry={entry} cockpit={cockpit} />
        ))}
        {verdict && (
          <li class="console-verdict">
            <span class="console-turn">{result.turns}</span>
            <span>
              <strong>{verdict.headline}.</strong> {verdict.why}
            </span>
          </li>
        )}
      </ol>
    </TabPanel>
  );
}

function wordsFor({ side, what }: ConsoleEntry): JSX.Element | string {
  switch (what) {
    case 'fired':
      return 'fires.';
    case 'hit':
      return `hits ${SIDE_NAMES[otherSide(side)]}.`;
    case 'self-hit':
      return 'is hit by its own bullet. The arena wraps, so a miss can come round.';
    case 'END':
      return HALT_HELP.END;
    default:
      return (
        <>
          <code>ERR: {what}</code> {ERROR_HELP[what]}
        </>
      );
  }
}

function Line({ entry, cockpit }: { entry: ConsoleEntry; cockpit: Cockpit }): JSX.Element {
  const { side, address, firstTurn, lastTurn, count } = entry;
  const { playback, edited } = cockpit.garage;
  // After an edit, the number would lead to other code.
  const line = edited[side].value ? undefined : playback.bout.lineOf(side, address);
  return (
    <li class={isHit(entry) ? 'console-hit' : undefined}>
      <span class="console-turn">{count > 1 ? `${firstTurn}–${lastTurn}` : firstTurn}</span>
      <span>
        <b class={`side-${side}`}>
          <Emblem side={side} />
          {SIDE_NAMES[side]}
        </b>{' '}
        {wordsFor(entry)} {count > 1 && <span class="console-count">×{count}</span>}
      </span>
      {line !== undefined && (
        <button type="button" class="link" onClick={() => cockpit.goTo(side, line)}>
          line {line}
        </button>
      )}
    </li>
  );
}
