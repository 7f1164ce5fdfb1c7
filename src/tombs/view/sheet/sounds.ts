// The sounds of the town and the sheet.
import { playSound, type Sound } from '../../../ui/index.ts';

const chime = (pitch: number, delay: number, ring: number): [Sound, number] => [
  [0.35, 0, pitch, 0.005, 0.05, ring, 1, 1],
  delay,
];

/** Each note comes with its delay, in milliseconds. */
const TUNES = {
  coins: [chime(1976, 0, 0.08), chime(2637, 55, 0.1), chime(2349, 120, 0.16)],
  door: [[[0.3, 0.1, 90, 0, 0.02, 0.09, 4, 1], 0]],
  shopBell: [chime(1568, 0, 0.3), chime(1319, 110, 0.45)],
  templeBell: [chime(196, 0, 1.4), chime(466, 0, 0.8), chime(784, 0, 0.4)],
  levelled: [chime(392, 0, 0.15), chime(523, 110, 0.15), chime(659, 220, 0.15), chime(784, 330, 0.7)],
  alive: [chime(330, 0, 0.9), chime(440, 250, 0.9), chime(554, 500, 0.9), chime(880, 750, 1.2)],
  ashes: [chime(220, 0, 0.7), chime(156, 400, 1.2)],
  gone: [chime(147, 0, 0.9), chime(110, 500, 0.9), chime(78, 1000, 1.5)],
} satisfies Record<string, [Sound, number][]>;

export type Tune = keyof typeof TUNES;

export function playTune(tune: Tune): void {
  for (const [sound, delay] of TUNES[tune]) setTimeout(() => void playSound(sound), delay);
}
