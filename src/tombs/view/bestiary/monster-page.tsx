import type { JSX } from 'preact';
import type { Game, MonsterKind } from '../../rules/view.ts';
import { Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { capitalised, withSpellNames } from '../wording.ts';

export function monsterName({ bestiary }: Game, { name, title, vague }: MonsterKind): string {
  return bestiary[name].known ? capitalised(title[0]) : `${capitalised(vague[0])}?`;
}

/** All that is known of a monster that has been met. */
export function MonsterPage({ session, kind }: { session: Session; kind: MonsterKind }): JSX.Element {
  const { game } = session;
  const { met, slain, known, learnt } = game.bestiary[kind.name];
  const isMeasured = known && slain > 0;
  const facts = {
    Met: met,
    Slain: slain,
    HP: isMeasured ? kind.hp : '?',
    Armour: isMeasured ? kind.armour : '?',
  };
  return (
    <>
      <Portrait look={kind.look} vague={!known} size={260} />
      <div>
        <h3>{monsterName(game, kind)}</h3>
        <p class="muted">{known ? `${capitalised(kind.family)} · level ${kind.level}` : 'Not identified'}</p>
      </div>
      <p class="flavour">
        {known ? withSpellNames(game, kind.description) : 'Fight it for longer to learn what it is.'}
      </p>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="passives">
        {learnt.map((fact) => (
          <li key={fact}>{capitalised(withSpellNames(game, fact))}</li>
        ))}
      </ul>
    </>
  );
}
