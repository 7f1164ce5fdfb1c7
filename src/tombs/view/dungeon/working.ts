import type { DamageSum } from '../../rules/state/events.ts';

/** How one hit's damage came about. */
export function workingOf({
  base,
  roll,
  strength,
  multipliers,
  bonuses,
  physical,
  isRaised,
  elements,
  total,
}: DamageSum): string {
  const signed = (value: number): string => `${value < 0 ? '−' : '+'} ${Math.abs(value)}`;
  const core = `${base} AP + ${roll} roll ${signed(strength)} strength`;
  const multiplied = multipliers.length > 0 ? `floor((${core}) × ${multipliers.join(' × ')})` : core;
  const direct = [multiplied, ...bonuses.map(signed)].join(' ');
  const blow = `${direct}${isRaised ? ', raised to' : ' ='} ${physical}`;
  if (elements.length === 0) return blow;
  const extras = elements.map(({ element, bonus, factor }) => `floor(${bonus} ${element} × ${factor})`);
  return `${blow}; + ${extras.join(' + ')} = ${total}`;
}
