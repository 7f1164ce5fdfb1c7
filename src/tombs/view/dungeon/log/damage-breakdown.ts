import type { DamageSum } from '../../../rules/view.ts';

/** How one hit's damage came about. */
export function damageBreakdown({
  base,
  roll,
  strength,
  multipliers,
  bonuses,
  physical,
  isRaised,
  elements,
  byMods = 0,
  total,
}: DamageSum): string {
  const signed = (value: number): string => `${value < 0 ? '−' : '+'} ${Math.abs(value)}`;
  const core = `${base} AP + ${roll} roll ${signed(strength)} strength`;
  const multiplied = multipliers.length > 0 ? `floor((${core}) × ${multipliers.join(' × ')})` : core;
  const direct = [multiplied, ...bonuses.map(signed)].join(' ');
  const blow = `${direct}${isRaised ? ', raised to' : ' ='} ${physical}`;
  const extras = elements.map(({ element, bonus, factor }) => `floor(${bonus} ${element} × ${factor})`);
  const more = [...extras.map((extra) => `+ ${extra}`), ...(byMods ? [`${signed(byMods)} by mods`] : [])];
  return more.length === 0 ? blow : `${blow}; ${more.join(' ')} = ${total}`;
}
