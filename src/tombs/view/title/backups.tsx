import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, chooseFiles, Dialog, download, readUpTo, warn } from '../../../ui/index.ts';
import type { Campaign } from '../../rules/campaign.ts';
import type { Gatehouse } from '../state/gatehouse.ts';
import { exportBackup, importBackup, MAX_BACKUP_BYTES, UnreadableSave } from '../state/save-files.ts';
import { counted } from '../wording.ts';
import { Loss, UNACCEPTED } from './new-game-dialog.tsx';

export function downloadBackup(campaign: Campaign): void {
  download(`tombs-${new Date().toISOString().slice(0, 10)}.json`, exportBackup(campaign));
}

/** Returns the function that asks for a file. */
export function useBackupChooser(ruleset: Ruleset, onRead: (backup: Campaign) => void): () => Promise<void> {
  // A complaint about one file is out of date once another is chosen, or a game begins.
  const withdraw = useRef<() => void>(undefined);
  useEffect(() => () => withdraw.current?.(), []);

  return async () => {
    withdraw.current?.();
    const [file] = await chooseFiles('.json,application/json');
    if (!file) return;
    try {
      onRead(importBackup(ruleset, await readUpTo(file, MAX_BACKUP_BYTES)));
    } catch (error) {
      withdraw.current = warn(
        `${file.name}${error instanceof UnreadableSave ? '' : ':'} ${(error as Error).message} Nothing has changed.`,
      );
    }
  };
}

export function ImportDialog(props: {
  gatehouse: Gatehouse;
  backup: Campaign;
  stored?: Campaign;
  onClose: () => void;
}): JSX.Element {
  const { gatehouse, backup, stored, onClose } = props;
  const accepted = useSignal(false);
  const accept = (now: boolean): void => {
    accepted.value = now;
  };
  return (
    <Dialog title="Import this backup?" onClose={onClose}>
      <p>
        It has {counted(backup.game.heroes.all().length, 'character')} and{' '}
        {counted(backup.game.dungeons.length, 'dungeon')}.{' '}
        {backup.game.saga.hardcore && 'It is a hardcore game, and will be marked as restored for good.'}
      </p>
      <Loss game={stored?.game} accepted={accepted.value} onAccept={accept} />
      <div class="dialog-actions">
        <Button label="Cancel" onClick={onClose} />
        <Button
          label="Erase and import"
          kind="danger"
          disabledBecause={accepted.value ? undefined : UNACCEPTED}
          onClick={() => gatehouse.restore(backup)}
        />
      </div>
    </Dialog>
  );
}
