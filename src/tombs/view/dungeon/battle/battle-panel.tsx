import type { JSX } from 'preact';
import { markAncestors } from '../../../../ui/index.ts';
import type { Hero } from '../../../rules/view.ts';
import { adapted, isSurprised, livingMonsters, retreatOdds, slotsLeft } from '../../../rules/view.ts';
import { spellName } from '../../wording.ts';
import { Menu, type MenuEntry } from '../menu.tsx';
import { anyKeyHint, entryFor } from '../menu-entries.ts';
import type { PartyControls } from '../party-controls.ts';
import { combatSpeed, nextSpeed } from '../playback/speed.ts';
import { battleSpellsOf, ordersMenu, orderText } from './orders.ts';
import { SpellFilter } from './spell-filter.tsx';
import { kindsAmong } from './spell-kinds.ts';

function speedEntry(): MenuEntry {
  return { label: `Speed: ${combatSpeed()}`, action: 'speed', run: nextSpeed };
}

/** Its hint names the spells and items that would be used again. Absent until there are orders to repeat. */
function repeatEntry({ session, picker }: PartyControls): MenuEntry[] {
  const { game } = session;
  if (!picker.able.some(({ lastOrder }) => lastOrder)) return [];
  const costly = picker.waiting.flatMap((hero) => {
    const order = hero.lastOrder && adapted(game, hero, hero.lastOrder);
    return order?.do === 'cast' || order?.do === 'use' ? (orderText(game, hero, order) ?? []) : [];
  });
  const hint = costly.length > 0 ? [...new Set(costly)].join(', ') : 'As before';
  return [entryFor(session, { type: 'repeat' }, { label: 'Repeat', action: 'repeat', hint })];
}

function roundEntries(controls: PartyControls): MenuEntry[] {
  const { session, picker, autoFight } = controls;
  const { game } = session;
  const fight = (label: string, hint: string): MenuEntry =>
    entryFor(session, { type: 'fight' }, { label, hint, action: 'use', primary: true });
  const auto: MenuEntry = {
    label: 'Auto',
    hint: 'Until trouble',
    action: 'auto',
    run: () => autoFight.start(),
  };
  if (isSurprised(game)) return [fight('Brace', 'They strike first'), auto];
  const some = picker.waiting.length < picker.able.length ? 'Others attack' : 'All attack';
  return [
    fight('Fight', picker.hero ? some : 'All ready'),
    ...repeatEntry(controls),
    auto,
    entryFor(
      session,
      { type: 'retreat' },
      { label: 'Retreat', action: 'retreat', hint: `${retreatOdds(game)}% odds` },
    ),
  ];
}

/** A shortcut to the next caster's spells. */
function casterEntry({ session: { game }, picker }: PartyControls): MenuEntry[] {
  const caster = picker.waiting
    .slice(picker.choosing === 'spell' ? 1 : 0)
    .find((hero) => battleSpellsOf(game, hero).some((spell) => slotsLeft(hero, spell) > 0));
  if (!caster) return [];
  return [{ label: `${caster.name}'s spells`, action: 'camp', run: () => picker.select(caster, 'spell') }];
}

/** A caster's last spell, which may be far down the list. */
function againEntry({ session, picker }: PartyControls, listed: readonly MenuEntry[]): MenuEntry[] {
  const spell = picker.choosing === 'spell' && picker.hero && picker.lastSpells.get(picker.hero.id);
  const entry =
    spell && listed.find(({ label, refusal }) => label === spellName(session.game, spell) && !refusal);
  return entry ? [{ label: entry.label, action: 'repeat', run: entry.run }] : [];
}

function backEntry({ picker }: PartyControls): MenuEntry[] {
  const hero = picker.choosing ? picker.hero : picker.previous;
  return hero ? [{ label: 'Back', action: 'undo', run: () => picker.select(hero) }] : [];
}

/** "All defend", offered while a monster is winding up. */
function guardEntry({ session, picker }: PartyControls): MenuEntry[] {
  if (!picker.hero || picker.choosing || !livingMonsters(session.game).some(({ readied }) => readied))
    return [];
  function run(): void {
    for (const hero of picker.waiting) picker.give(hero, { do: 'defend' });
    session.send({ type: 'fight' });
  }
  const label = picker.waiting.length < picker.able.length ? 'Others defend' : 'All defend';
  return [{ label, action: 'search', highlighted: true, run }];
}

function questionFor({ session, picker: { choosing } }: PartyControls, hero: Hero): string {
  if (!choosing) return `What will ${hero.name} do?`;
  if (typeof choosing === 'string') return `${hero.name}: which ${choosing}?`;
  return `${hero.name}, ${orderText(session.game, hero, choosing)}: which target?`;
}

export function BattlePanel({ controls }: { controls: PartyControls }): JSX.Element {
  const { game } = controls.session;
  const { hero, choosing } = controls.picker;
  const orders = hero ? ordersMenu(controls, hero) : [];
  const kinds = hero && choosing === 'spell' ? kindsAmong(battleSpellsOf(game, hero)) : [];
  return (
    <>
      <div class="command-head">
        <h2>Round {game.battle?.round}</h2>
        <Menu entries={[speedEntry()]} />
      </div>
      {!choosing && <Menu layout={isSurprised(game) ? 'row' : 'round'} entries={roundEntries(controls)} />}
      {hero && (
        <h3 aria-live="polite" title={questionFor(controls, hero)}>
          {questionFor(controls, hero)}
        </h3>
      )}
      {kinds.length > 0 && <SpellFilter picker={controls.picker} kinds={kinds} />}
      {hero && (
        <div
          key={choosing === 'spell' && `${hero.id} ${controls.picker.spellKind}`}
          class={choosing ? 'orders orders-list' : 'orders'}
          ref={choosing ? markAncestors('orders-list') : undefined}
        >
          <Menu layout="pairs" entries={orders} />
          {choosing && orders.length > 6 && <span hidden ref={markAncestors('many-orders')} />}
        </div>
      )}
      <div class="shortcuts">
        <Menu
          layout="row"
          entries={[
            ...guardEntry(controls),
            ...againEntry(controls, orders),
            ...casterEntry(controls),
            ...backEntry(controls),
          ]}
        />
      </div>
    </>
  );
}

/** Shown while a round is played back, or auto-fight is running. */
export function PlayingPanel({ controls }: { controls: PartyControls }): JSX.Element {
  const isAuto = controls.autoFight.isRunning.value;
  return (
    <>
      <div class="command-head">
        <h2>{isAuto ? 'Fighting on' : 'Battle'}</h2>
        <Menu entries={[speedEntry()]} />
      </div>
      <Menu
        entries={[
          {
            label: isAuto ? 'Stop' : 'Skip ahead',
            hint: anyKeyHint(),
            action: 'use',
            run: () => controls.interrupt(),
          },
        ]}
      />
    </>
  );
}
