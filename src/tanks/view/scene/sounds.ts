import { playSound, type Sound } from '../../../ui/index.ts';
import type { TankEvent } from '../../index.ts';
import type { Shown } from '../state/playback.ts';

const SHOT: Sound = [0.7, 0.05, 190, 0, 0.02, 0.12, 2, 1.4, -9, 0, 0, 0, 0, 0.5];
const HIT: Sound = [1, 0.1, 90, 0, 0.05, 0.3, 4, 1.8, -1, 0, 0, 0, 0, 1.2, 0, 0.2];
const KILL: Sound = [1.2, 0.1, 55, 0.01, 0.2, 0.7, 4, 2, -0.4, 0, 0, 0, 0, 1.6, 0, 0.4];
const PING: Sound = [0.2, 0, 1180, 0, 0.01, 0.2];
const BUMP: Sound = [0.3, 0.05, 80, 0, 0.01, 0.06, 1];

/** In faster turns, sounds would only be noise. */
const SHORTEST_TURN_MS = 100;

function soundOf(event: TankEvent): Sound | undefined {
  if (event.type === 'hit') return event.hp === 0 ? KILL : HIT;
  if (event.type === 'error') return event.error === 'WALL' || event.error === 'TANK' ? BUMP : undefined;
  if (event.type === 'pinged') return PING;
  return event.type === 'fired' ? SHOT : undefined;
}

export function playTurnSounds({ frame, duration = 0 }: Shown): void {
  if (duration < SHORTEST_TURN_MS) return;
  for (const sound of new Set(frame.events.map(soundOf))) {
    const lands = sound === HIT || sound === KILL;
    if (sound) setTimeout(() => playSound(sound), lands ? duration * 0.6 : 0);
  }
}
