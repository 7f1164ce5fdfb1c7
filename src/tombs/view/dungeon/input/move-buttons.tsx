import type { JSX } from 'preact';
import type { TombsCommand } from '../../../rules/view.ts';
import type { EventPlayer } from '../playback/event-player.ts';
import { type Action, bindingOf, keyName } from './bindings.ts';

const ARROW = 'M12 20V5M5 11l7-7 7 7';
const BEND = 'M17 20v-7a5 5 0 0 0-5-5H5M9 3L4 8l5 5';

const BUTTONS: readonly { action: Action; command: TombsCommand; path: string; transform?: string }[] = [
  { action: 'turnLeft', command: { type: 'turn', way: 'left' }, path: BEND },
  { action: 'forward', command: { type: 'step', way: 'forward' }, path: ARROW },
  {
    action: 'turnRight',
    command: { type: 'turn', way: 'right' },
    path: BEND,
    transform: 'matrix(-1 0 0 1 24 0)',
  },
  { action: 'left', command: { type: 'step', way: 'left' }, path: ARROW, transform: 'rotate(-90 12 12)' },
  { action: 'back', command: { type: 'step', way: 'back' }, path: ARROW, transform: 'rotate(180 12 12)' },
  { action: 'right', command: { type: 'step', way: 'right' }, path: ARROW, transform: 'rotate(90 12 12)' },
];

export function MoveButtons({ eventPlayer }: { eventPlayer: EventPlayer }): JSX.Element {
  return (
    <div class="move-buttons" data-repeats>
      {BUTTONS.map(({ action, command, path, transform }) => (
        <button
          key={action}
          type="button"
          data-key={action}
          aria-label={bindingOf(action).does}
          onClick={() => eventPlayer.move(command)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} transform={transform} />
          </svg>
          <kbd>{keyName(action)}</kbd>
        </button>
      ))}
    </div>
  );
}
