import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { TabPanel } from '../../../ui/index.ts';
import { programEndAt } from '../../../vm/index.ts';
import { COLOURS, HALT_HELP } from '../../index.ts';
import {
  type ConsoleEntry,
  type ConsoleLog,
  type Incident,
  kindOf,
  type MatchPoint,
  type RunState,
  stepsOf,
} from '../../recording/index.ts';
import { eventName } from '../state/commentary.ts';
import type { Debugger } from '../state/debugger.ts';
import type { Shown } from '../state/playback.ts';
import { ConsoleOutput } from './console-output.tsx';
import { Emblem } from './emblem.tsx';

/** A whole log takes longer than a frame to lay out, so a scrub draws this many entries, and the rest once it stops. */
const ENTRIES_WHILE_SEEKING = 8;
const SETTLE_MS = 250;

export interface ConsolePanelProps {
  readonly id: string;
  readonly debug: Debugger;
  /** Called when an entry is pressed, to move the focus to the line that caused it. */
  readonly onFollow: (tank: number, line?: number) => void;
}

/** The log of the furthest turn reached, unless the match is rewound to before that log's oldest entry. */
function logOf({ frame, furthest: { log } }: Shown<RunState>): ConsoleLog {
  return log.dropped > 0 && frame.turn < log.entries[0].first.turn ? frame.log : log;
}

/** An interrupt is a turn's first step. All else happens as the turn ends. */
function isStillToCome({ turn, tank, what }: Incident, place: MatchPoint): boolean {
  return turn > place.turn + (what === 'interrupt' && stepsOf(place, tank) > 0 ? 1 : 0);
}

function useIsScrubbing(shown: Shown<RunState>): boolean {
  const [settled, setSettled] = useState(shown);
  const isScrub = shown.duration === undefined && !shown.reason && !shown.stepped;
  useEffect(() => {
    const timer = isScrub ? setTimeout(() => setSettled(shown), SETTLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return isScrub && settled !== shown;
}

/** The log, and the output of each program that prints. */
export function ConsolePanel(props: ConsolePanelProps): JSX.Element {
  const { uses } = props.debug.playback.recording.value;
  const printers = [...uses.keys()].filter((tank) => uses[tank].output);
  if (printers.length === 0) return <Log {...props} />;
  return (
    <div class="console-parts">
      <Log {...props} />
      {printers.map((tank) => (
        <ConsoleOutput key={tank} debug={props.debug} tank={tank} />
      ))}
    </div>
  );
}

/** Shots, hits, interrupts and errors, each of which leads to the instruction that caused it. */
function Log({ id, debug, onFollow }: ConsolePanelProps): JSX.Element {
  const shown = debug.playback.shown.value;
  const { frame, furthest } = shown;
  const { entries, dropped } = logOf(shown);
  const { result } = furthest;
  const { wording } = debug.playback;
  const verdict = result && wording.verdict(result, furthest);
  const present = entries.findIndex(({ first }) => isStillToCome(first, frame.place));
  const isScrubbing = useIsScrubbing(shown);
  const end = isScrubbing && present >= 0 ? present + ENTRIES_WHILE_SEEKING / 2 : entries.length;
  const start = isScrubbing ? Math.max(0, end - ENTRIES_WHILE_SEEKING) : 0;
  useLayoutEffect(() => {
    const frameId = requestAnimationFrame(() => showPresent(id));
    return () => cancelAnimationFrame(frameId);
  }, [id, present, isScrubbing]);

  return (
    <TabPanel id={id} followsEnd={present < 0}>
      <div class="console">
        {entries.length === 0 && !verdict && (
          <p class="empty">
            {furthest.turn === 0 && !wording.mayEnd && 'Press Run to start the fight. '}
            Shots, hits and errors appear here. Choose one to go to the instruction that caused it.
          </p>
        )}
        <ol>
          {dropped > 0 && <li class="muted">{dropped.toLocaleString('en')} earlier lines are not kept.</li>}
          {entries.slice(start, end).map((entry, i) => (
            <Line
              key={isScrubbing ? i : dropped + i}
              entry={entry}
              isAhead={isStillToCome(entry.first, frame.place)}
              debug={debug}
              onFollow={onFollow}
            />
          ))}
          {verdict && (
            <li class={frame.result ? 'console-verdict' : 'console-verdict console-ahead'}>
              <span class="console-turn">{result.turns}</span>
              <span>
                <strong>{verdict.headline}</strong> {verdict.why}
              </span>
            </li>
          )}
        </ol>
      </div>
    </TabPanel>
  );
}

/** In a match that has been rewound, scrolls to where the entries still to come begin. */
function showPresent(id: string): void {
  const panel = document.getElementById(id);
  const next = panel?.querySelector('.console-ahead');
  if (!panel || !next || panel.matches(':hover')) return;
  const depth = next.getBoundingClientRect().top - panel.getBoundingClientRect().top;
  if (depth < 24 || depth > panel.clientHeight) panel.scrollTop += depth - panel.clientHeight * 0.7;
}

function wordsFor(incident: Incident, debug: Debugger): JSX.Element | string {
  const { wording, recording } = debug.playback;
  const { what } = incident;
  switch (what) {
    case 'fired':
      return 'fires.';
    case 'hit':
    case 'self-hit':
    case 'struck':
      return wording.hit(incident);
    case 'interrupt':
      return (
        <>
          is interrupted by <code>{eventName(debug, incident.event)}</code>.
        </>
      );
    case 'END':
      return HALT_HELP[programEndAt(recording.value.listings[incident.tank].bytecode, incident.address)];
    default:
      return (
        <>
          <code>ERR: {what}</code> {wording.errors[what]}
        </>
      );
  }
}

interface LineProps extends Omit<ConsolePanelProps, 'id'> {
  readonly entry: ConsoleEntry;
  /** Whether it is still to come, in a match that has been rewound. */
  readonly isAhead: boolean;
}

function Line({ entry: { first, lastTurn, count }, isAhead, debug, onFollow }: LineProps): JSX.Element {
  const { tank, address, turn } = first;
  const line = debug.lineOf(tank, address);
  const { wording } = debug.playback;
  const isFinish = first.what === 'END' && wording.mayEnd;
  function follow(): void {
    debug.goToCause(first);
    onFollow(tank, line);
  }
  return (
    <li class={`console-${isFinish ? 'finish' : kindOf(first)}${isAhead ? ' console-ahead' : ''}`}>
      <span class="console-turn">{count > 1 ? `${turn}–${lastTurn}` : turn}</span>
      <span>
        <b class={`side-${COLOURS[tank]}`}>
          <Emblem side={COLOURS[tank]} />
          {wording.names[tank]}
        </b>{' '}
        {isFinish ? 'reached the end of its program.' : wordsFor(first, debug)}{' '}
        {count > 1 && <span class="console-count">×{count}</span>}
      </span>
      <button type="button" class="link" title="Go to the cause" onClick={follow}>
        {line === undefined ? `turn ${first.causeTurn}` : `line ${line}`}
      </button>
    </li>
  );
}
