import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Lane, Timeline, type TimelineMark } from '../../../ui/debugger/index.ts';
import { COLOURS } from '../../index.ts';
import { afterTurn, INCIDENT_KINDS, type IncidentKind, kindOf } from '../../recording/index.ts';
import type { Debugger } from '../state/debugger.ts';
import { recordAhead } from '../state/playback.ts';

interface MatchTimelineProps {
  readonly debug: Debugger;
  readonly isBlank?: boolean;
  /** Ends it at the latest turn that has been shown, so that it gives no result away. */
  readonly hidesFuture?: boolean;
}

/** The whole match, with Blue's shots, hits and errors above the track and Red's below. In a melee, those above are of the tank being stepped, and below are the others' hits. */
export function MatchTimeline({ debug, isBlank, hidesFuture }: MatchTimelineProps): JSX.Element {
  const { playback } = debug;
  const { recording, frame, furthest } = playback.shown.value;
  const { history } = recording;
  const { wording } = playback;
  const deeds = {
    shot: ' fires',
    hit: wording.hitMark,
    error: ' has an error',
    interrupt: ' is interrupted',
  };
  const hasInterrupts = recording.uses.some(({ interrupts }) => interrupts);
  const recorded = useSignal(0);
  useLayoutEffect(
    () =>
      recordAhead(recording, () => {
        recorded.value = history.length;
      }),
    [recording],
  );
  const known = hidesFuture ? furthest.turn : Math.min(recorded.value, history.length);
  const all = [...wording.names.keys()];
  const chosen = all.length > 2 ? debug.tank.value : undefined;
  const tanksByLane =
    chosen === undefined ? all.map((tank) => [tank]) : [[chosen], all.filter((tank) => tank !== chosen)];
  const lanes = useMemo(
    () =>
      tanksByLane.map(
        (tanks, lane): Lane<IncidentKind> => ({
          name: `side-${tanks.length > 1 ? 'others' : COLOURS[tanks[0]]}`,
          has: (turn, kind) =>
            (tanks.length === 1 || kind === 'hit') && tankOf({ turn, lane, kind }) !== undefined,
        }),
      ),
    [history, chosen],
  );

  function tankOf({ turn, lane, kind }: TimelineMark<IncidentKind>): number | undefined {
    return tanksByLane[lane].find(
      (tank) => history.has(turn, tank, kind) && !(kind === 'error' && mayEnd(turn, tank)),
    );
  }

  /** In a lesson, reaching the end of a program is no error. */
  function mayEnd(turn: number, tank: number): boolean {
    if (!wording.mayEnd) return false;
    const { incidents } = recording.frameAt(afterTurn(turn));
    return incidents.some((incident) => incident.tank === tank && incident.what === 'END');
  }

  function follow(mark: TimelineMark<IncidentKind>): void {
    const tank = tankOf(mark);
    const { incidents } = recording.frameAt(afterTurn(mark.turn));
    const incident = incidents.find((found) => found.tank === tank && kindOf(found) === mark.kind);
    if (incident) debug.goToCause(incident);
  }

  return (
    <div class="match-timeline">
      <Timeline
        turn={frame.turn}
        length={isBlank ? 0 : Math.max(frame.turn, known)}
        lanes={lanes}
        kinds={INCIDENT_KINDS}
        describe={(mark) =>
          `Turn ${mark.turn}: ${wording.names[tankOf(mark) ?? 0]}${deeds[mark.kind]}. Click for the cause.`
        }
        onSeek={(turn) => playback.seek(afterTurn(turn))}
        onMark={follow}
      />
      <ul class="timeline-key" data-long={hasInterrupts} aria-hidden="true">
        {['shot', 'hit', 'error', ...(hasInterrupts ? ['interrupt'] : [])].map((kind) => (
          <li key={kind} class={`key-${kind}`}>
            {kind}
          </li>
        ))}
      </ul>
    </div>
  );
}
