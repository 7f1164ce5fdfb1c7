import { changeSettings, type Settings, settings } from '../../../../ui/index.ts';

export type CombatSpeed = NonNullable<Settings['combatSpeed']>;

/** How long each event is shown, as a share of its full time. */
export const TIME_FACTORS: Readonly<Record<CombatSpeed, number>> = { normal: 1, fast: 0.35, instant: 0 };
export const SPEEDS = Object.keys(TIME_FACTORS) as CombatSpeed[];

export function combatSpeed(): CombatSpeed {
  return settings.value.combatSpeed ?? 'normal';
}

export function nextSpeed(): void {
  changeSettings({ combatSpeed: SPEEDS[(SPEEDS.indexOf(combatSpeed()) + 1) % SPEEDS.length] });
}
