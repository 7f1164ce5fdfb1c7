import type { JSX } from 'preact';
import { markAncestors } from '../../../../ui/index.ts';
import type { Hero } from '../../../rules/view.ts';
import { adapted, isCaughtOut, livingMonsters, retreatOdds, slotsLeft } from '../../../rules/view.ts';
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

/** It names whatever would be spent again. There is none until there are orders to repeat. */
function repeatEntry({ session, desk }: PartyControls): MenuEntry[] {
  const { game } = session;
  if (!desk.able.some(({ lastOrder }) => lastOrder)) return [];
  const costly = desk.waiting.flatMap((hero) => {
    const order = hero.lastOrder && adapted(game, hero, hero.lastOrder);
    return order?.do === 'cast' || order?.do === 'use' ? (orderText(game, hero, order) ?? []) : [];
  });
  const hint = costly.length > 0 ? [...new Set(costly)].join(', ') : 'As before';
  return [entryFor(session, { type: 'repeat' }, { label: 'Repeat', action: 'repeat', hint })];
}

function roundEntries(controls: PartyControls): MenuEntry[] {
  const { session, desk, autoFight } = controls;
  const { game } = session;
  const fight = (label: string, hint: string): MenuEntry =>
    entryFor(session, { type: 'fight' }, { label, hint, action: 'use', primary: true });
  const auto: MenuEntry = {
    label: 'Auto',
    hint: 'Until trouble',
    action: 'auto',
    run: () => autoFight.start(),
  };
  if (isCaughtOut(game)) return [fight('Brace', 'They strike first'), auto];
  const some = desk.waiting.length < desk.able.length ? 'Others attack' : 'All attack';
  return [
    fight('Fight', desk.hero ? some : 'All ready'),
    ...repeatEntry(controls),
    auto,
    entryFor(
      session,
      { type: 'retreat' },
      { label: 'Retreat', action: 'retreat', hint: `${retreatOdds(game)}% odds` },
    ),
  ];
}

/** Straight to a caster's spells, and on to the next caster's. */
function casterEntry({ session: { game }, desk }: PartyControls): MenuEntry[] {
  const caster = desk.waiting
    .slice(desk.choosing === 'spell' ? 1 : 0)
    .find((hero) => battleSpellsOf(game, hero).some((spell) => slotsLeft(hero, spell) > 0));
  if (!caster) return [];
  return [{ label: `${caster.name}'s spells`, action: 'camp', run: () => desk.turnTo(caster, 'spell') }];
}

/** A caster's last spell, which may be far down the list. */
function againEntry({ session, desk }: PartyControls, listed: readonly MenuEntry[]): MenuEntry[] {
  const spell = desk.choosing === 'spell' && desk.hero && desk.lastSpells.get(desk.hero.id);
  const entry =
    spell && listed.find(({ label, refusal }) => label === spellName(session.game, spell) && !refusal);
  return entry ? [{ label: entry.label, action: 'repeat', run: entry.run }] : [];
}

function backEntry({ desk }: PartyControls): MenuEntry[] {
  const hero = desk.choosing ? desk.hero : desk.previous;
  return hero ? [{ label: 'Back', action: 'undo', run: () => desk.turnTo(hero) }] : [];
}

/** For when a monster is winding up. */
function guardEntry({ session, desk }: PartyControls): MenuEntry[] {
  if (!desk.hero || desk.choosing || !livingMonsters(session.game).some(({ readied }) => readied)) return [];
  function run(): void {
    for (const hero of desk.waiting) desk.give(hero, { do: 'defend' });
    session.send({ type: 'fight' });
  }
  const label = desk.waiting.length < desk.able.length ? 'Others defend' : 'All defend';
  return [{ label, action: 'search', urged: true, run }];
}

function questionFor({ session, desk: { choosing } }: PartyControls, hero: Hero): string {
  if (!choosing) return `What will ${hero.name} do?`;
  if (typeof choosing === 'string') return `${hero.name}: which ${choosing}?`;
  return `${hero.name}, ${orderText(session.game, hero, choosing)}: which target?`;
}

export function BattlePanel({ controls }: { controls: PartyControls }): JSX.Element {
  const { game } = controls.session;
  const { hero, choosing } = controls.desk;
  const orders = hero ? ordersMenu(controls, hero) : [];
  const kinds = hero && choosing === 'spell' ? kindsAmong(battleSpellsOf(game, hero)) : [];
  return (
    <>
      <div class="deck-head">
        <h2>Round {game.battle?.round}</h2>
        <Menu entries={[speedEntry()]} />
      </div>
      {!choosing && <Menu layout={isCaughtOut(game) ? 'row' : 'round'} entries={roundEntries(controls)} />}
      {hero && (
        <h3 aria-live="polite" title={questionFor(controls, hero)}>
          {questionFor(controls, hero)}
        </h3>
      )}
      {kinds.length > 0 && <SpellFilter desk={controls.desk} kinds={kinds} />}
      {hero && (
        <div
          key={choosing === 'spell' && `${hero.id} ${controls.desk.spellKind}`}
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

/** For while a round is being shown, or the battle is fighting itself. */
export function PlayingPanel({ controls }: { controls: PartyControls }): JSX.Element {
  const isAuto = controls.autoFight.isRunning.value;
  return (
    <>
      <div class="deck-head">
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
