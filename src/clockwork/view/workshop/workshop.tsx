import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import image from '../../../../assets/pictures/workshop.svg';
import {
  type AddedBuilding,
  type BuildingProps,
  BuildingTabs,
  CommandButton,
} from '../../../tombs/view/extending/index.ts';
import { Button, markAncestors } from '../../../ui/index.ts';
import { InstructionSet, textOf } from '../../../vm/index.ts';
import { READY_MADE } from '../../content/ready-made.ts';
import { clockworkOf, type ScoutProgram } from '../../rules/view.ts';
import { order } from '../commands.ts';
import {
  isSame,
  type ProgramChoice,
  type ProgramGroup,
  useChoice,
  useOwnPrograms,
} from '../programs/choices.ts';
import { ProgramPicker, problemOf } from '../programs/program-picker.tsx';
import { Bench } from './bench.tsx';
import { PracticeDialog } from './practice-dialog.tsx';

export const WORKSHOP: AddedBuilding = {
  name: 'Workshop',
  image,
  wide: [105, 320],
  tall: [203, 562],
  tune: 'shopBell',
  shopkeeper: {
    name: 'Nib Ratchet, tinker',
    look: { race: 'gnome', heroClass: 'thief', portrait: 3, tint: '#e0ac4c' },
    sayings: [
      'It does just what it is told. That is the whole trouble with it.',
      'Keep one hand on the wall, and no maze can keep you.',
      'There are brass doors down there that open only to a better program.',
    ],
  },
  Inside: Workshop,
  news({ game }): string | undefined {
    const { scout } = clockworkOf(game);
    if (scout?.status === 'lying') return 'Scout lost';
    return scout?.dents ? 'To repair' : undefined;
  },
};

function Workshop(props: BuildingProps): JSX.Element {
  const { session, say } = props;
  const { game } = session;
  const { scout, build, parts } = clockworkOf(game);
  const set = InstructionSet.of(game.world.ruleset);
  const loaded = scout?.loaded;
  const groups = groupsOf(build.spring, useOwnPrograms(), loaded);
  const [chosen, choose] = useChoice(groups, loaded);
  const program = { name: chosen.name, ...textOf(chosen) };
  const practised = useSignal<ScoutProgram | undefined>(undefined);

  const content = (
    <div class="workshop" ref={markAncestors('workshop')}>
      <Bench {...props} />
      <div class="workshop-programs">
        <div class="workshop-head">
          <h3 class="heading">Its program</h3>
          <Button
            icon="bug"
            label="Practice maze"
            hint="Try this program for free, with the debugger"
            disabledBecause={problemOf(program, set)}
            onClick={() => (practised.value = program)}
          />
          <CommandButton
            session={session}
            label="Load the scout"
            kind={scout && !isSame(chosen, loaded) ? 'primary' : 'plain'}
            command={order({ type: 'loadScout', ...program })}
            onDone={() => say(`The scout now runs “${chosen.name}”.`)}
          />
        </div>
        <ProgramPicker
          groups={groups}
          chosen={chosen}
          onChoose={choose}
          set={set}
          lessons="#/academy/scout-doors"
          tagOf={(offer) => isSame(offer, loaded) && 'Loaded'}
        />
      </div>
      {practised.value && (
        <PracticeDialog
          program={practised.value}
          parts={parts}
          onClose={() => (practised.value = undefined)}
        />
      )}
    </div>
  );
  return <BuildingTabs tabs={[{ id: 'workshop', label: 'The bench', content }]} />;
}

/** The scout's own copy is listed if it is nowhere else: its original has changed since, or the spring has. */
function groupsOf(
  spring: number,
  own?: readonly ProgramChoice[],
  loaded?: ScoutProgram | null,
): ProgramGroup[] {
  const readyMade = READY_MADE.map(({ name, summary, sourceFor }) => ({
    ...{ id: `ready-made ${name}`, name, summary },
    source: sourceFor(spring),
  }));
  const groups = [
    { title: 'Ready-made', programs: readyMade },
    { title: 'Your programs', isOwn: true, programs: own },
  ];
  if (!loaded || !own || [...readyMade, ...own].some((offer) => isSame(offer, loaded))) return groups;
  return [
    {
      title: 'In the scout',
      programs: [{ ...loaded, id: 'loaded', summary: 'As it was when it was loaded' }],
    },
    ...groups,
  ];
}
