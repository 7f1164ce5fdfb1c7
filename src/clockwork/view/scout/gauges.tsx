import type { JSX } from 'preact';

interface Props {
  readonly turnsLeft: number;
  readonly spring: number;
  readonly hp: number;
  readonly maxHp: number;
}

export function Gauges({ turnsLeft, spring, hp, maxHp }: Props): JSX.Element {
  return (
    <dl class="gauges">
      <dt>Spring</dt>
      <dd class="gauge-spring">
        <i style={{ '--share': turnsLeft / spring }} />
        <span>{turnsLeft.toLocaleString('en')} turns</span>
      </dd>
      <dt>HP</dt>
      <dd class="gauge-hp">
        {Array.from({ length: maxHp }, (_, pip) => (
          <i key={pip} style={{ '--share': Number(pip < hp) }} />
        ))}
        <span>
          {hp} of {maxHp}
        </span>
      </dd>
    </dl>
  );
}
