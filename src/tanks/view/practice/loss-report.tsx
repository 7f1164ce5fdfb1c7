import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../../ui/index.ts';
import { counted } from '../../academy/index.ts';
import { SIDE_NAMES } from '../../index.ts';
import { byCause, CAUSES, PRACTICE_STARTS } from '../../practice/index.ts';
import type { Defeat, PracticeReport } from './practice-state.ts';

const FIRST_SHOWN = 4;
const MORE_SHOWN = 50;

type OnWatch = (defeat: Defeat) => void;

export function LossReport({ report, onWatch }: { report: PracticeReport; onWatch: OnWatch }): JSX.Element {
  const { opponents, unused, wins, draws, defeats } = report;
  const groups = useMemo(() => byCause(defeats), [defeats]);
  return (
    <>
      <p class="practice-tally" role="status">
        Against {counted(opponents.length, 'program')}, you won <b class="is-good">{wins}</b>, drew{' '}
        <b>{draws}</b> and lost <b class="is-bad">{defeats.length}</b>.
      </p>
      {groups.map(({ cause, losses }, at) => (
        <details key={cause} class="practice-cause" open={at === 0}>
          <summary>
            <b>{CAUSES[cause].title}</b>
            <i style={{ '--share': losses.length / defeats.length }} />
            <span>{losses.length} lost</span>
          </summary>
          <p class="muted">{CAUSES[cause].advice}</p>
          <Defeats defeats={losses} onWatch={onWatch} />
        </details>
      ))}
      {unused.length > 0 && (
        <details class="practice-unused">
          <summary>{counted(unused.length, 'file')} did not play</summary>
          <ul>
            {unused.map(({ file, reason }) => (
              <li key={file}>
                <bdi>{file}</bdi> <span class="muted">{reason}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Defeats({ defeats, onWatch }: { defeats: readonly Defeat[]; onWatch: OnWatch }): JSX.Element {
  const shown = useSignal(FIRST_SHOWN);
  const left = defeats.length - shown.value;
  return (
    <>
      <ul>
        {defeats.slice(0, shown.value).map((defeat) => {
          const { opponent, place, side, story, turn } = defeat;
          const { arena, start } = PRACTICE_STARTS[place];
          return (
            <li key={`${opponent.name} ${place} ${side}`}>
              <p>
                <b>
                  <bdi>{opponent.name}</bdi>
                </b>{' '}
                <span class="muted">
                  on {arena.name}, start {start}, with you as {SIDE_NAMES[side]}
                </span>
                <br />
                {story}
              </p>
              <Button icon="bug" label={`See turn ${turn}`} onClick={() => onWatch(defeat)} />
            </li>
          );
        })}
      </ul>
      {left > 0 && (
        <Button
          label={`Show ${Math.min(left, MORE_SHOWN)} more`}
          kind="quiet"
          onClick={() => {
            shown.value += MORE_SHOWN;
          }}
        />
      )}
    </>
  );
}
