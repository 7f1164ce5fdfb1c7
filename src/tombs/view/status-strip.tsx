import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, markAncestors, warnWhile } from '../../ui/index.ts';
import { BestiaryDialog } from './bestiary/bestiary-dialog.tsx';
import { JournalDialog } from './dungeon/journal-dialog.tsx';
import type { EventPlayer } from './dungeon/playback/event-player.ts';
import { OptionsDialog } from './options-dialog.tsx';
import type { GameLoader } from './saves/game-loader.ts';
import type { Session } from './session.ts';
import { goldText } from './wording.ts';

const STILL_OPEN = 'The game could not be saved, so it is still open. Export a backup from Options.';

/** The bar above the game: the party's location and gold, and the Save and Quit buttons. */
export function StatusStrip({
  eventPlayer,
  gameLoader,
}: {
  eventPlayer: EventPlayer;
  gameLoader: GameLoader;
}): JSX.Element {
  const { session } = eventPlayer;
  const { game } = session;
  const { progress } = game;
  const playing = eventPlayer.playing.value;
  const party = playing ? eventPlayer.before : game.party;
  const where = party.dungeon === 0 ? 'The town' : game.nameOf(party.dungeon);
  const [dialog, show] = useState<'journal' | 'bestiary' | 'options'>();
  const endWarning = useRef<() => void>(undefined);
  useEffect(() => () => endWarning.current?.(), []);
  async function quit(): Promise<void> {
    endWarning.current?.();
    if (await gameLoader.quitToTitle()) return;
    endWarning.current = warnWhile(() => (session.hasAutosaveFailed.value ? STILL_OPEN : undefined));
  }

  return (
    <div class="status-strip" ref={markAncestors('status-strip')}>
      <h1 title={where}>{where}</h1>
      <p class="status-facts">
        <span class="purse">{goldText(party.gold)}</span>
        {progress.hardcore && <span>{progress.restored ? 'Hardcore, restored' : 'Hardcore'}</span>}
        <SaveStatus session={session} isFrozen={playing !== undefined} />
      </p>
      <Button icon="scroll" label="Journal" kind="quiet" onClick={() => show('journal')} />
      <Button icon="book" label="Bestiary" kind="quiet" onClick={() => show('bestiary')} />
      <Button
        icon="save"
        label="Save"
        kind="quiet"
        hint="Replaces the manual save"
        disabledBecause={session.manualSaveRefusal ?? (playing && 'Wait for the round to end.')}
        onClick={() => session.saveByHand()}
      />
      <Button icon="options" label="Options" kind="quiet" onClick={() => show('options')} />
      <Button icon="close" label="Quit" kind="quiet" hint="Save, and go to the title screen" onClick={quit} />
      {dialog === 'journal' && <JournalDialog session={session} onClose={() => show(undefined)} />}
      {dialog === 'bestiary' && <BestiaryDialog session={session} onClose={() => show(undefined)} />}
      {dialog === 'options' && <OptionsDialog session={session} onClose={() => show(undefined)} />}
    </div>
  );
}

/** Success fades, and failure stays. While a round is shown it is not updated, which would reveal the result. */
function SaveStatus({ session, isFrozen }: { session: Session; isFrozen: boolean }): JSX.Element {
  const shown = useRef(session.lastSave.peek());
  if (!isFrozen) shown.current = session.lastSave.value;
  const save = shown.current;
  const success = save?.slot === 'manual' ? 'Saved' : 'Autosaved';
  return (
    <span role="status">
      {save && (
        // Autosaves are too many to be read aloud.
        <span
          key={save.count}
          class={save.stored ? 'save-mark' : 'save-failed'}
          aria-hidden={save.stored && save.slot === 'auto'}
        >
          {save.stored ? success : 'Not saved!'}
        </span>
      )}
    </span>
  );
}
