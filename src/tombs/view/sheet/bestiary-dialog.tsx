import type { JSX } from 'preact';
import { Dialog } from '../../../ui/index.ts';
import type { MonsterKind } from '../../rules/lore/monsters.ts';
import { Portrait } from '../art/index.ts';
import type { Session } from '../state/session.ts';
import { capitalised, withSpellNames } from '../widgets/naming.ts';
import { Entries, Entry } from './entries.tsx';
import { listed } from './wording.ts';

/** The colour of a shape that has been seen, but not made out. */

export function BestiaryDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { bestiary, lore } = session.game;
  const met = lore.monsters.all.filter(({ name }) => bestiary[name]);
  const known = met.filter(({ name }) => bestiary[name].known);
  return (
    <Dialog title="Bestiary" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls has to be reachable by keyboard */}
      <section class="bestiary stack" aria-label="Monsters met" tabIndex={0}>
        <p class="muted">
          {met.length} of {lore.monsters.all.length} kinds met, and {known.length} identified.
        </p>
        <Entries empty="The pages are blank. Enter a dungeon: what you learn of each monster is written here.">
          {met.map((kind) => (
            <Beast key={kind.name} session={session} kind={kind} />
          ))}
        </Entries>
      </section>
    </Dialog>
  );
}

function Beast({ session, kind }: { session: Session; kind: MonsterKind }): JSX.Element {
  const { game } = session;
  const { met, slain, known, learnt } = game.bestiary[kind.name];
  return (
    <Entry
      mark={
        <span class={known ? undefined : 'beast-vague'}>
          <Portrait look={kind.look} vague={!known} size={72} />
        </span>
      }
      title={capitalised((known ? kind.title : kind.vague)[0])}
      tags={<span class="tag">{known ? `level ${kind.level}, ${kind.family}` : 'not identified'}</span>}
    >
      <p class="flavour">
        {known ? withSpellNames(game, kind.description) : 'Fight it for longer to learn what it is.'}
      </p>
      <p class="muted">
        Met {met} · slain {slain}
        {known && slain > 0 && ` · ${kind.hp} HP · armour ${kind.armour}`}
      </p>
      {learnt.length > 0 && <p>It {withSpellNames(game, listed(learnt))}.</p>}
    </Entry>
  );
}
