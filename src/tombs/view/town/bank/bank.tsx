import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import { BANK_SIZE, type Belonging, type Hero } from '../../../rules/view.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entries, ItemEntry } from '../../widgets/lists.tsx';
import { TextField } from '../../widgets/text-field.tsx';
import { goldText, itemName } from '../../wording.ts';
import { type BuildingProps, BuildingTabs, NO_PARTY, useCustomer } from '../building-tabs.tsx';
import { readGold } from './typed-gold.ts';

export function Bank(props: BuildingProps): JSX.Element {
  const [customer, picker] = useCustomer(props.session);
  return (
    <BuildingTabs
      tabs={[
        { id: 'bank-gold', label: 'Gold', content: <GoldTab {...props} /> },
        {
          id: 'bank-items',
          label: 'Items',
          above: picker,
          content: <ItemsTab {...props} customer={customer} />,
        },
      ]}
    />
  );
}

function GoldTab({ session, say }: BuildingProps): JSX.Element {
  const { party, town } = session.game;
  const typed = useSignal('');
  const { gold: amount, problem = '' } = readGold(typed.value);

  function transfer(
    type: 'deposit' | 'withdraw',
    label: string,
    gold: number | undefined,
    lacking: string,
  ): JSX.Element {
    function send(): void {
      if (!gold || !session.send({ type, gold }).ok) return;
      typed.value = '';
      say(`${type === 'deposit' ? 'Deposited' : 'Withdrew'} ${goldText(gold)}.`);
    }
    return (
      <Button
        label={label}
        disabledBecause={gold ? session.refusal({ type, gold }) : lacking}
        onClick={send}
      />
    );
  }

  return (
    <div class="balances stack">
      <p class="muted">A party that falls leaves its purse where it lies. What is in the bank is safe.</p>
      <div class="halves">
        <div class="balance">
          <h3>In the purse</h3>
          <p>{goldText(party.gold)}</p>
          {transfer('deposit', 'Deposit all', party.gold, 'The purse is empty.')}
        </div>
        <div class="balance">
          <h3>In the bank</h3>
          <p>{goldText(town.bankGold)}</p>
          {transfer('withdraw', 'Withdraw all', town.bankGold, 'There is no gold in the bank.')}
        </div>
      </div>
      <div class="field-row">
        <TextField
          label="Amount"
          isNumeric
          maxLength={40}
          value={typed.value}
          onInput={(text) => (typed.value = text)}
        />
        {transfer('deposit', 'Deposit', amount, problem)}
        {transfer('withdraw', 'Withdraw', amount, problem)}
      </div>
      <p class="worse" role="status">
        {typed.value.trim() && problem}
      </p>
    </div>
  );
}

function ItemsTab({ session, say, customer }: BuildingProps & { customer: Hero | undefined }): JSX.Element {
  const { game } = session;
  const { bankItems } = game.town;

  function row(belonging: Belonging, type: 'depositItem' | 'withdrawItem'): JSX.Element {
    const [label, verb] = type === 'depositItem' ? ['Deposit', 'deposits'] : ['Withdraw', 'withdraws'];
    return (
      <ItemEntry
        key={belonging.uid}
        session={session}
        belonging={belonging}
        actions={
          <CommandButton
            session={session}
            label={label}
            command={{ type, hero: customer?.id ?? 0, uid: belonging.uid }}
            onDone={() => say(`${customer?.name} ${verb} the ${itemName(game, belonging)}.`)}
          />
        }
      />
    );
  }

  return (
    <div class="columns">
      <section class="stack">
        <h3 class="heading">{customer ? `${customer.name}'s pack` : 'Pack'}</h3>
        <Entries empty={customer ? 'This pack is empty. Choose someone else.' : NO_PARTY}>
          {(customer?.items ?? []).map((belonging) => row(belonging, 'depositItem'))}
        </Entries>
      </section>
      <section class="stack">
        <h3 class="heading">
          The vault
          <small>
            {bankItems.length} of {BANK_SIZE}
          </small>
        </h3>
        <Entries empty="The vault is empty. Deposit what the party can spare.">
          {bankItems.map((belonging) => row(belonging, 'withdrawItem'))}
        </Entries>
      </section>
    </div>
  );
}
