import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, changeSettings, Dialog, SpellNamesChoice, settings } from '../../ui/index.ts';
import { ACTIONS, type Action, ALL_ACTIONS, codeOf, keyName } from './dungeon/keys.ts';
import type { Session } from './state/session.ts';
import { downloadBackup } from './title/title-screen.tsx';

/** These keep their meaning on every screen. */
const RESERVED = /^(Tab|Enter|NumpadEnter|Space|Escape|Digit|Numpad\d|Shift|Control|Alt|Meta|F\d)/;

/** Gives an action a key. Any other action that had it takes the old one. */
function rebind(action: Action, code: string): void {
  const rival = ALL_ACTIONS.find((other) => codeOf(other) === code);
  changeSettings({
    keys: { ...settings.value.keys, ...(rival && { [rival]: codeOf(action) }), [action]: code },
  });
}

export function OptionsDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const waiting = useSignal<Action | undefined>(undefined);
  const wait = (action?: Action): void => {
    waiting.value = action;
  };
  function onKeyDown(event: KeyboardEvent): void {
    if (!waiting.value || RESERVED.test(event.code)) return;
    event.preventDefault();
    rebind(waiting.value, event.code);
    wait();
  }

  return (
    <Dialog title="Options" onClose={onClose}>
      <SpellNamesChoice />
      <fieldset class="bindings" onKeyDown={onKeyDown}>
        <legend>Keys</legend>
        {ALL_ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            onClick={({ currentTarget }) => {
              // Safari does not focus a button that is clicked.
              currentTarget.focus();
              wait(action);
            }}
            onBlur={() => waiting.value === action && wait()}
          >
            {ACTIONS[action].does} <kbd>{waiting.value === action ? 'Press a key' : keyName(action)}</kbd>
          </button>
        ))}
      </fieldset>
      <p class="muted">Seed: {session.game.saga.seed}</p>
      <div class="dialog-actions">
        <Button label="Reset keys" onClick={() => changeSettings({ keys: {} })} />
        <Button icon="download" label="Export a backup" onClick={() => downloadBackup(session.campaign)} />
      </div>
    </Dialog>
  );
}
