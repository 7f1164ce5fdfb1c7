import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COMPASS } from '../../../grid/index.ts';
import { CommandButton, counted, type OverlayProps } from '../../../tombs/view/extending/index.ts';
import { Dialog } from '../../../ui/index.ts';
import { clockworkOf, reportOf, type Scout } from '../../rules/view.ts';
import { ScoutPicture } from '../art/scout-picture.tsx';
import { order } from '../commands.ts';
import { Gauges } from './gauges.tsx';

export const SCOUT_KEY = 'clockwork:scout';

export interface ScoutDialogProps extends OverlayProps {
  readonly scout: Scout;
  readonly onClose: () => void;
}

export function ReleaseDialog({ session, scout, announce, onClose }: ScoutDialogProps): JSX.Element {
  const { party, progress } = session.game;
  const clockwork = clockworkOf(session.game);
  const { spring, maxHp } = clockwork.build;
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      [...(actions.current?.querySelectorAll<HTMLElement>('button:not([aria-disabled])') ?? [])]
        .at(-1)
        ?.focus(),
    [],
  );

  function report(): void {
    onClose();
    announce({ text: reportOf(scout), tone: scout.status === 'lying' ? 'harm' : 'news' });
  }

  return (
    <Dialog title="Let the scout loose" onClose={onClose}>
      <div class="release">
        <ScoutPicture parts={clockwork.parts} isDented={scout.dents > 0} />
        <Gauges turnsLeft={spring} spring={spring} hp={clockwork.hpOf(scout)} maxHp={maxHp} />
      </div>
      <p>
        It sets off to the {COMPASS[party.facing]}, running{' '}
        <strong translate={false}>{scout.loaded?.name}</strong>. If it gets back, what it saw joins the map.
        If not, it lies where it stopped until it is fetched.
      </p>
      {progress.hardcore && (
        <p class="log-news">
          Watching costs a map charge, and you have {counted(party.charges, 'charge')}. Unwatched, it runs for
          nothing.
        </p>
      )}
      <div class="dialog-actions" ref={actions}>
        <CommandButton
          session={session}
          label="Run unwatched"
          command={order({ type: 'releaseScout', watched: false })}
          onDone={report}
        />
        <CommandButton
          session={session}
          label="Watch it run"
          kind="primary"
          command={order({ type: 'releaseScout', watched: true })}
        />
      </div>
    </Dialog>
  );
}
