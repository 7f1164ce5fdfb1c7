import type { JSX } from 'preact';
import { lookOf, Portrait } from '../art/index.ts';
import { counted, rankOf } from '../wording.ts';
import { type BuildingProps, BuildingTabs } from './building-tabs.tsx';
import { withPreposition } from './whereabouts.ts';

export function Hall({ session }: BuildingProps): JSX.Element {
  const { game } = session;
  // Names can repeat, but the hall only grows, so an index is a stable key.
  const stones = game.town.hall.map((epitaph, place) => ({ ...epitaph, place })).reverse();
  const content =
    stones.length === 0 ? (
      <p class="nothing blank-stone">
        No name is cut here yet. Those who are gone for ever are remembered on these walls: keep your party
        off them.
      </p>
    ) : (
      <ul class="epitaphs" aria-label="The gone">
        {stones.map((stone) => (
          <li key={stone.place}>
            {game.content.classes.find(stone.heroClass) && <Portrait look={lookOf(game, stone)} size={64} />}
            <h3 translate={false}>{stone.name}</h3>
            <p>{rankOf(game, stone)}</p>
            <p class="flavour">
              They fell {stone.how}, {withPreposition(stone.where)}.
            </p>
            <p class="muted">
              {counted(stone.battles, 'battle')} · {stone.kills} slain
              {stone.deepest > 0 && ` · down to level\u00a0${stone.deepest}`}
            </p>
          </li>
        ))}
      </ul>
    );
  return <BuildingTabs tabs={[{ id: 'hall-gone', label: 'Gravestones', content }]} />;
}
