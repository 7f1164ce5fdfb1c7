import { settings } from './settings.ts';

/** The parameters of one ZzFX sound: volume, randomness, frequency, attack, sustain, release, shape, and so on. */
export type Sound = readonly number[];

/** A running AudioContext keeps a thread busy, even in silence. */
const REST_AFTER = 3000;
let rest: ReturnType<typeof setTimeout> | undefined;

export async function playSound(sound: Sound): Promise<void> {
  if (!settings.peek().sound) return;
  // zzfx opens its AudioContext on import. If it cannot be loaded, the game is only silent.
  const audio = await import('zzfx').catch(() => undefined);
  if (!audio) return;
  const { audioContext } = audio.ZZFX;
  void audioContext.resume();
  audio.zzfx(...sound);
  clearTimeout(rest);
  rest = setTimeout(() => audioContext.suspend(), REST_AFTER);
}
