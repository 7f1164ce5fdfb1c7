// Parts that the buildings share.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { type ButtonProps, type Tab, TabPanel, Tabs } from '../../../ui/index.ts';
import { type Hero, PACK_SIZE } from '../../rules/view.ts';
import { lookOf, Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { Choice } from '../widgets/choices.tsx';
import type { BuildingName } from './shopkeepers.tsx';

export const NO_PARTY = 'There is no party yet. Form one at the tavern.';

/** Something that can be done next, with one press. */
export type Offer = Pick<ButtonProps, 'label' | 'onClick'>;

export interface BuildingProps {
  readonly session: Session;
  /** Tells the player what has just happened. */
  readonly say: (text: string, offer?: Offer) => void;
  readonly visit: (building: BuildingName) => void;
  /** Level-ups are being shown, so any other dialog has to wait. */
  readonly isBusy: boolean;
}

export interface BuildingDialogProps extends BuildingProps {
  readonly onClose: () => void;
}

export interface BuildingTab extends Tab<string> {
  /** Stays in view while the content scrolls. */
  readonly above?: ComponentChildren;
  readonly content: ComponentChildren;
}

/** A tab for each service. It opens on the first that needs attention, or else on the `usual` one. */
export function BuildingTabs({ tabs, usual }: { tabs: readonly BuildingTab[]; usual?: string }): JSX.Element {
  const chosen = useSignal(tabs.find(({ badge }) => badge)?.id ?? usual);
  const { id, above, content } = tabs.find((tab) => tab.id === chosen.value) ?? tabs[0];
  if (tabs.length === 1) {
    return (
      <>
        {above}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls has to be reachable by keyboard */}
        <section class="tab-panel" aria-label={tabs[0].label} tabIndex={0}>
          <div>{content}</div>
        </section>
      </>
    );
  }
  return (
    <>
      <Tabs label="Services" tabs={tabs} selected={id} onSelect={(next) => (chosen.value = next)} />
      {above}
      <TabPanel key={id} id={id}>
        {content}
      </TabPanel>
    </>
  );
}

/** The member being served, and the control that chooses them. Neither is there without a party. */
export function useCustomer(
  session: Session,
  hasNews?: (hero: Hero) => boolean,
): [Hero | undefined, JSX.Element | undefined] {
  const { game } = session;
  const chosen = useSignal(game.members.find((hero) => hasNews?.(hero))?.id);
  const customer = game.members.find(({ id }) => id === chosen.value) ?? game.members.at(0);
  const picker = customer && (
    <fieldset class="customers">
      <legend class="visually-hidden">Who is served</legend>
      {game.members.map((hero) => (
        <Choice
          key={hero.id}
          title={hero.name}
          name="customer"
          checked={hero.id === customer.id}
          onChange={() => (chosen.value = hero.id)}
        >
          <Portrait look={lookOf(game, hero)} size={32} />
          <span>
            <strong>
              {hasNews?.(hero) && (
                <span class="better" title="An upgrade is within your means">
                  ▲{' '}
                </span>
              )}
              <bdi>{hero.name}</bdi>
            </strong>{' '}
            <small>
              <span>{game.content.classes.get(hero.heroClass).title} · </span>
              {hero.items.length}/{PACK_SIZE}
            </small>
          </span>
        </Choice>
      ))}
    </fieldset>
  );
  return [customer, picker];
}
