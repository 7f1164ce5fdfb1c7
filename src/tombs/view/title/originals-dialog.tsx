import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Confirm, Dialog, dateText } from '../../../ui/index.ts';
import { exportBackup } from '../saves/backup-file.ts';
import type { GameLoader } from '../saves/game-loader.ts';
import { SaveNeedsMod, UnreadableSave } from '../saves/save-files.ts';
import type { Original } from '../saves/slots.ts';
import { downloadBackup } from './backups.tsx';
import { Summary } from './summary.tsx';

interface OriginalsProps {
  readonly gameLoader: GameLoader;
  /** Why none can be loaded now, if none can. */
  readonly refusal?: string;
}

export function OriginalsDialog({
  originals,
  onClose,
  ...props
}: OriginalsProps & { originals: readonly Original[]; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Originals" onClose={onClose}>
      <p class="muted">Each is your game as it was before it went on without a mod.</p>
      <ul class="originals">
        {originals.map((original) => (
          <Row key={original.id} {...props} {...original} />
        ))}
      </ul>
    </Dialog>
  );
}

function Row({ gameLoader, refusal, id, save }: OriginalsProps & Original): JSX.Element {
  const [asking, ask] = useState<'load' | 'delete'>();
  const opened = save instanceof UnreadableSave ? undefined : save;
  const parts = save instanceof SaveNeedsMod ? save.parts : opened?.parts;
  return (
    <li>
      {opened ? <Summary {...opened} /> : parts && <p class="muted">{dateText(parts.save.savedAt)}</p>}
      {save instanceof UnreadableSave && <p>This one {save.message}</p>}
      <div class="dialog-actions">
        <Button label="Delete" kind="quiet" onClick={() => ask('delete')} />
        {parts && <Button label="Export" onClick={() => downloadBackup(exportBackup(parts))} />}
        {save instanceof SaveNeedsMod && (
          <a class="button" href="#/mods">
            Open Mods
          </a>
        )}
        {opened && (
          <Button label="Load" kind="primary" disabledBecause={refusal} onClick={() => ask('load')} />
        )}
      </div>
      {opened && asking === 'load' && (
        <Confirm
          title="Load the original?"
          action="Load"
          onConfirm={() => gameLoader.loadOriginal(opened)}
          onClose={() => ask(undefined)}
        >
          Play goes on from there, and the autosave follows it. All that happened since will be lost, unless
          you export a backup first.
          {opened.campaign.game.progress.hardcore &&
            ' It is a hardcore game, and will be marked as restored for good.'}
        </Confirm>
      )}
      {asking === 'delete' && (
        <Confirm
          title="Delete the original?"
          action="Delete"
          onConfirm={() => gameLoader.removeOriginal(id)}
          onClose={() => ask(undefined)}
        >
          It cannot be got back. Your present game stays as it is.
        </Confirm>
      )}
    </li>
  );
}
