import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm, Dialog } from '../../../../ui/index.ts';
import { type Hero, isInTown, whereaboutsOf } from '../../../rules/view.ts';
import { HeroClassCard, NearestElite } from '../../sheet/classes/class-card.tsx';
import { Entries, HeroEntry } from '../../widgets/lists.tsx';
import { NameField } from '../../widgets/text-field.tsx';
import { rankOf } from '../../wording.ts';
import { type BuildingProps, BuildingTabs } from '../building-tabs.tsx';
import { describeWhereabouts } from '../whereabouts.ts';
import { ClassDialog, type HeroDialogProps } from './class-dialog.tsx';
import { NewHero } from './new-hero.tsx';

export function Training(props: BuildingProps): JSX.Element {
  const { game } = props.session;
  const away = (hero: Hero): number => Number(!isInTown(game, hero));
  const roster = (
    <Entries empty="The roster is empty. Create someone, or recruit a party at the tavern.">
      {game.heroes
        .all()
        .toSorted((a, b) => away(a) - away(b))
        .map((hero) => (
          <RosterEntry key={hero.id} {...props} hero={hero} />
        ))}
    </Entries>
  );
  const classes = (
    <ul class="entries">
      {game.content.classes.all.map((heroClass) => (
        <HeroClassCard key={heroClass.name} session={props.session} heroClass={heroClass} />
      ))}
    </ul>
  );
  return (
    <BuildingTabs
      tabs={[
        // The key gives each new hero a fresh form.
        {
          id: 'training-create',
          label: 'Create',
          content: <NewHero key={game.progress.recruits} {...props} />,
        },
        { id: 'training-roster', label: 'Roster', content: roster },
        { id: 'training-classes', label: 'Classes', content: classes },
      ]}
    />
  );
}

function RosterEntry({ hero, ...props }: BuildingProps & { hero: Hero }): JSX.Element {
  const { session, say } = props;
  const { game } = session;
  const asking = useSignal<'rename' | 'class' | 'delete' | undefined>(undefined);
  const { id, name } = hero;
  const dialog = { ...props, hero, onClose: () => (asking.value = undefined) };
  const away = isInTown(game, hero) ? undefined : 'They are not in town.';
  const lost = whereaboutsOf(game, hero) === 'lost';
  const actions = (
    <>
      <Button label="Change class" disabledBecause={away} onClick={() => (asking.value = 'class')} />
      <Button
        label={`Rename ${name}`}
        icon="rename"
        iconOnly
        disabledBecause={away}
        onClick={() => (asking.value = 'rename')}
      />
      <Button
        label={`Delete ${name}`}
        icon="delete"
        iconOnly
        disabledBecause={session.refusal({ type: 'dismiss', hero: id })}
        onClick={() => (asking.value = 'delete')}
      />
    </>
  );
  return (
    <HeroEntry session={session} hero={hero} actions={actions}>
      <p>{describeWhereabouts(game, hero)}</p>
      <NearestElite session={session} hero={hero} />
      {asking.value === 'rename' && <RenameDialog {...dialog} />}
      {asking.value === 'class' && <ClassDialog {...dialog} />}
      {asking.value === 'delete' && (
        <Confirm
          title={`Delete ${name}?`}
          action="Delete for ever"
          onConfirm={() =>
            session.send({ type: 'dismiss', hero: id }).ok && say(`${name} is struck off the roster.`)
          }
          onClose={dialog.onClose}
        >
          {name} ({rankOf(game, hero)}) leaves the roster for ever,{' '}
          {lost || hero.life !== 'alive'
            ? 'can never be revived, and is remembered in the hall'
            : 'with no place in the hall'}
          . Their own equipment {lost ? 'stays where they lie' : 'waits at the Temple'}; a recruit's kit goes
          with them.
        </Confirm>
      )}
    </HeroEntry>
  );
}

function RenameDialog({ session, say, hero, onClose }: HeroDialogProps): JSX.Element {
  const typed = useSignal(hero.name);
  const command = { type: 'rename', hero: hero.id, name: typed.value } as const;
  const refusal = session.refusal(command);

  function submit(event: Event): void {
    event.preventDefault();
    const before = hero.name;
    if (!session.send(command).ok) return;
    say(`${before} is now called ${hero.name}.`);
    onClose();
  }

  return (
    <Dialog title={`Rename ${hero.name}`} onClose={onClose}>
      <form onSubmit={submit}>
        <NameField isFirst value={typed.value} onInput={(text) => (typed.value = text)} />
        <p class="field-problem" role="status">
          {refusal}
        </p>
        <div class="dialog-actions">
          <Button label="Cancel" onClick={onClose} />
          <Button label="Rename" kind="primary" disabledBecause={refusal} />
        </div>
      </form>
    </Dialog>
  );
}
