import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog, media, type Tab, TabPanel, Tabs } from '../../../ui/index.ts';
import { frontRow, type Hero, PACK_SIZE, standing } from '../../rules/view.ts';
import { lookOf, Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { Choice } from '../widgets/choices.tsx';
import { CommandButton } from '../widgets/command-button.tsx';
import { ailmentsOf } from '../widgets/hero-card.tsx';
import { Gauge } from '../widgets/lists.tsx';
import { MoveButton } from '../widgets/move-button.tsx';
import { capitalised, rankOf } from '../wording.ts';
import { ClassPage } from './classes/class-card.tsx';
import { HeroStats } from './hero-stats.tsx';
import { Pack } from './items/pack.tsx';
import { outcomeText } from './outcome-text.ts';
import type { PageProps } from './power-button.tsx';
import { Revival, type RevivalAttempt } from './revival.tsx';
import { Spellbook } from './spellbook.tsx';

type Page = 'sheet-stats' | 'sheet-pack' | 'sheet-spells' | 'sheet-class';

/** On a narrow screen the stats have a tab, for want of a column. */
const narrow = media('(width < 760px)');

export interface HeroSheetProps {
  readonly session: Session;
  readonly heroId: number;
  readonly onClose: () => void;
}

export function HeroSheet({ session, heroId, onClose }: HeroSheetProps): JSX.Element | null {
  const { game } = session;
  const shown = useSignal(heroId);
  const chosenPage = useSignal<Page>('sheet-stats');
  const report = useSignal('');
  const attempt = useSignal<RevivalAttempt | undefined>(undefined);
  const hero = game.heroes.byId(shown.value);
  if (!hero) return null;

  const place = game.party.members.indexOf(hero.id);
  const page = chosenPage.value === 'sheet-stats' && !narrow.value ? 'sheet-pack' : chosenPage.value;
  const tabs: Tab<Page>[] = [
    { id: 'sheet-stats', label: 'Stats' },
    { id: 'sheet-pack', label: `Pack ${hero.items.length}/${PACK_SIZE}` },
    { id: 'sheet-spells', label: 'Spells' },
    { id: 'sheet-class', label: 'Class' },
  ];
  const pageProps: PageProps = {
    session,
    hero,
    say: (text) => (report.value = text),
    askRevival: (asked) => (attempt.value = asked),
  };

  function select({ id }: Hero): void {
    shown.value = id;
    report.value = '';
  }

  const stats = (
    <>
      <HeroStats session={session} hero={hero} />
      {place >= 0 && (
        <div class="controls">
          <MoveButton session={session} hero={hero} by={-1} label="Move up the line" />
          <MoveButton session={session} hero={hero} by={1} label="Move down the line" />
        </div>
      )}
    </>
  );

  return (
    <Dialog title={hero.name} wide class="dialog-sheet" onClose={onClose}>
      <div class="sheet">
        <div class="sheet-side">
          <HeroPortrait session={session} hero={hero} />
          {!narrow.value && stats}
        </div>
        <div class="sheet-pages">
          <Tabs
            label="Character sheet"
            tabs={tabs.slice(narrow.value ? 0 : 1)}
            selected={page}
            onSelect={(id) => (chosenPage.value = id)}
          />
          <TabPanel key={hero.id} id={page}>
            {page === 'sheet-stats' && stats}
            {page === 'sheet-pack' && <Pack {...pageProps} />}
            {page === 'sheet-spells' && <Spellbook {...pageProps} />}
            {page === 'sheet-class' && <ClassPage session={session} hero={hero} />}
          </TabPanel>
        </div>
        <div class="sheet-foot">
          <p class="report" role="status">
            {report.value}
          </p>
          <CommandButton
            session={session}
            label="Equip best"
            hint="From any pack in the party"
            command={{ type: 'equipBest', hero: hero.id }}
            onDone={(events) => pageProps.say(outcomeText(game, events))}
          />
          <fieldset class="sheet-members">
            <legend class="visually-hidden">Whose sheet</legend>
            {game.members.map((member) => (
              <Choice
                key={member.id}
                title={member.name}
                name="sheet-member"
                label={member.name}
                checked={member.id === hero.id}
                onChange={() => select(member)}
              >
                <Portrait look={lookOf(game, member)} size={32} />
              </Choice>
            ))}
          </fieldset>
        </div>
      </div>
      {attempt.value && (
        <Revival session={session} attempt={attempt.value} onClose={() => (attempt.value = undefined)} />
      )}
    </Dialog>
  );
}

function HeroPortrait({ session, hero }: { session: Session; hero: Hero }): JSX.Element {
  const { game } = session;
  const ailments = ailmentsOf(hero);
  const place = game.party.members.indexOf(hero.id);
  const isIn = (heroes: readonly Hero[]): boolean => heroes.some(({ id }) => id === hero.id);
  return (
    <div class={`sheet-portrait hero-${hero.life}`}>
      <Portrait look={lookOf(game, hero)} size={92} />
      <div>
        <h3>{rankOf(game, hero)}</h3>
        <p class="muted" aria-live="polite">
          <span class="visually-hidden">{hero.name}: </span>
          {capitalised(hero.alignment)}
          {place >= 0 && ` · place ${place + 1}`}
          {isIn(standing(game)) && `, ${isIn(frontRow(game)) ? 'front' : 'back'} row`}
        </p>
        <p class="sheet-hp">
          <Gauge share={hero.hp / hero.maxHp} />
          {hero.hp}/{hero.maxHp} HP {ailments && <span class="tag tag-ill">{ailments}</span>}
        </p>
      </div>
    </div>
  );
}
