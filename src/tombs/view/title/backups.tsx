import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, chooseFiles, Dialog, download, readUpTo, warn } from '../../../ui/index.ts';
import { type Backup, importBackup, MAX_BACKUP_BYTES } from '../saves/backup-file.ts';
import type { GameLoader } from '../saves/game-loader.ts';
import { UnreadableSave } from '../saves/save-files.ts';
import { counted } from '../wording.ts';
import { LossWarning, type StoredGame, UNACCEPTED } from './new-game-dialog.tsx';
import { RemovalList } from './without-mods.tsx';

export function downloadBackup(text: string): void {
  download(`tombs-${new Date().toISOString().slice(0, 10)}.json`, text);
}

/** Returns the function that asks for a file. */
export function useBackupChooser(ruleset: Ruleset, onRead: (backup: Backup) => void): () => Promise<void> {
  // A complaint about one file is out of date once another is chosen, or a game begins.
  const dismissWarning = useRef<() => void>(undefined);
  useEffect(() => () => dismissWarning.current?.(), []);

  return async () => {
    dismissWarning.current?.();
    const [file] = await chooseFiles('.json,application/json');
    if (!file) return;
    try {
      onRead(importBackup(ruleset, await readUpTo(file, MAX_BACKUP_BYTES)));
    } catch (error) {
      dismissWarning.current = warn(
        `${file.name}${error instanceof UnreadableSave ? '' : ':'} ${(error as Error).message} Nothing has changed.`,
      );
    }
  };
}

export function ImportDialog(props: {
  gameLoader: GameLoader;
  backup: Backup;
  replaces?: StoredGame;
  onClose: () => void;
}): JSX.Element {
  const { gameLoader, backup, replaces, onClose } = props;
  const { heroes, dungeons, progress } = backup.campaign.game;
  const [accepted, accept] = useState(!replaces);
  return (
    <Dialog title="Import this backup?" onClose={onClose}>
      <p>
        It has {counted(heroes.all().length, 'character')} and {counted(dungeons.length, 'dungeon')}.{' '}
        {progress.hardcore && 'It is a hardcore game, and will be marked as restored for good.'}
      </p>
      {backup.removals && <RemovalList removals={backup.removals} />}
      {replaces && <LossWarning {...replaces} accepted={accepted} onAccept={accept} />}
      <div class="dialog-actions">
        <Button label="Cancel" onClick={onClose} />
        <Button
          label={replaces ? 'Erase and import' : 'Import'}
          kind={replaces ? 'danger' : 'primary'}
          disabledBecause={accepted ? undefined : UNACCEPTED}
          onClick={() => gameLoader.restore(backup)}
        />
      </div>
    </Dialog>
  );
}
