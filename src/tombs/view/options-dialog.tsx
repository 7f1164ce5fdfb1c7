import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, changeSettings, Dialog, SoundChoice, SpellNamesChoice, settings } from '../../ui/index.ts';
import {
  type Action,
  allActions,
  bindingOf,
  codeOf,
  keyName,
  learnKeyName,
} from './dungeon/input/bindings.ts';
import { GAMEPAD_HELP } from './dungeon/input/gamepad.ts';
import { combatSpeed, SPEEDS } from './dungeon/playback/speed.ts';
import type { Session } from './session.ts';
import { downloadBackup } from './title/backups.tsx';
import { capitalised } from './wording.ts';

/** These keep their meaning on every screen. */
const RESERVED = /^(Tab|Enter|NumpadEnter|Space|Escape|Digit|Numpad\d|Shift|Control|Alt|Meta|F\d)/;

/** Binds a key to an action. Any other action that had the key gets this one's old key. */
function rebind(action: Action, code: string): void {
  const clashing = allActions().find((other) => codeOf(other) === code);
  changeSettings({
    keys: { ...settings.value.keys, ...(clashing && { [clashing]: codeOf(action) }), [action]: code },
  });
}

function Preferences(): JSX.Element {
  const { hintsOff = false, hintsRead = [], gamepad = false } = settings.value;
  return (
    <div class="preferences">
      <fieldset>
        <legend>Speed of battles</legend>
        {SPEEDS.map((speed) => (
          <label key={speed} class="check">
            <input
              type="radio"
              name="combat-speed"
              checked={combatSpeed() === speed}
              onChange={() => changeSettings({ combatSpeed: speed })}
            />
            {capitalised(speed)}
          </label>
        ))}
      </fieldset>
      <SpellNamesChoice />
      <SoundChoice />
      <fieldset>
        <legend>Hints</legend>
        <label class="check">
          <input
            type="checkbox"
            checked={!hintsOff}
            onChange={() => changeSettings({ hintsOff: !hintsOff })}
          />
          Show first-time hints
        </label>
        <Button
          label="Show them all again"
          disabledBecause={hintsRead.length === 0 ? 'None has been read yet.' : undefined}
          onClick={() => changeSettings({ hintsOff: false, hintsRead: [] })}
        />
      </fieldset>
      <fieldset>
        <legend>Gamepad</legend>
        <label class="check">
          <input type="checkbox" checked={gamepad} onChange={() => changeSettings({ gamepad: !gamepad })} />
          Play with a gamepad
        </label>
        {gamepad && <p class="muted">{GAMEPAD_HELP}</p>}
      </fieldset>
    </div>
  );
}

function Bindings(): JSX.Element {
  const waiting = useSignal<{ action: Action; prompt: string } | undefined>(undefined);
  function onKeyDown(event: KeyboardEvent): void {
    if (!waiting.value) return;
    const { action } = waiting.value;
    if (RESERVED.test(event.code)) {
      waiting.value = { action, prompt: 'Reserved: press another' };
      return;
    }
    event.preventDefault();
    learnKeyName(event);
    rebind(action, event.code);
    waiting.value = undefined;
  }

  return (
    <fieldset class="bindings" onKeyDown={onKeyDown}>
      <legend>Keys</legend>
      {allActions().map((action) => (
        <button
          key={action}
          type="button"
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked.
            currentTarget.focus();
            waiting.value = { action, prompt: 'Press a key' };
          }}
          onBlur={() => (waiting.value = undefined)}
        >
          {bindingOf(action).does}{' '}
          <kbd>{waiting.value?.action === action ? waiting.value.prompt : keyName(action)}</kbd>
        </button>
      ))}
    </fieldset>
  );
}

/** At the title screen there is no `session`. */
export function OptionsDialog({ session, onClose }: { session?: Session; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Options" wide onClose={onClose}>
      <div class="options">
        <Preferences />
        <Bindings />
      </div>
      {session && (
        <p class="muted">
          Seed: <bdi>{session.game.progress.seed}</bdi>
        </p>
      )}
      <div class="dialog-actions">
        <Button label="Reset keys" onClick={() => changeSettings({ keys: {} })} />
        {session && (
          <Button icon="download" label="Export a backup" onClick={() => downloadBackup(session.backup())} />
        )}
      </div>
    </Dialog>
  );
}
