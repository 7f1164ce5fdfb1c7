import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import type { Removals } from '../../rules/view.ts';
import { modsText, removalLines } from './removal-lines.ts';

/** Lists what a game loses without its mods, and says that the original is kept. */
export function RemovalList({ removals }: { removals: Removals }): JSX.Element {
  return (
    <>
      <div class="removals">
        <strong>Without {modsText(removals)}, these go:</strong>
        <ul>
          {removalLines(removals).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <p>
        All else stays. The save is also kept as it is now, under <strong>Originals</strong> on the title
        screen, to be played when you have {removals.mods.length === 1 ? 'the mod' : 'the mods'} on.
      </p>
    </>
  );
}

export function WithoutModsDialog(props: {
  removals: Removals;
  /** Whether it is the manual save, and there is an autosave to lose. */
  replacesAutosave: boolean;
  onConfirm: () => void;
  onClose: () => void;
}): JSX.Element {
  const { removals, replacesAutosave, onConfirm, onClose } = props;
  return (
    <Dialog title={`Go on without ${modsText(removals)}?`} onClose={onClose}>
      <RemovalList removals={removals} />
      {replacesAutosave && <p class="worse">All that happened after the manual save will be lost.</p>}
      <div class="dialog-actions">
        <Button label="Cancel" onClick={onClose} />
        <Button label="Go on" kind={replacesAutosave ? 'danger' : 'primary'} onClick={onConfirm} />
      </div>
    </Dialog>
  );
}
