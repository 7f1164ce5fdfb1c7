import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, download, Tabs } from '../../../../ui/index.ts';
import {
  canPlay,
  HEAT_COLUMNS,
  HEAT_SCORING,
  MeleeTournament,
  type Plan,
  POINTS,
  standingsCsv,
} from '../../../tournament/index.ts';
import { ArenaPicture } from '../../arena-editor/arena-picture.tsx';
import type { StoredClass } from '../state/class-store.ts';
import type { Classroom, Played } from '../state/classroom.ts';
import { MAX_KEPT_MATCHES } from '../state/stored-results.ts';
import { ArenaChoice } from './arena-choice.tsx';
import { HeadToHead } from './head-to-head.tsx';
import { HeatList } from './heat-list.tsx';
import { ModsUsed } from './mod-choice.tsx';
import { Standings } from './standings.tsx';
import { KindChoice } from './tournament-options.tsx';

const ONLY_CHANGED = 'Only the matches of new and changed programs are left to play.';

const isPartlyKnown = (plan?: Plan): boolean => plan !== undefined && plan.unknown < plan.total;

/** The arenas, and whichever options are not as usual. */
function describeOptions({ arenas, starts, seed, melee }: StoredClass): string {
  const pairs = starts === 1 ? 'first start pair' : `first ${starts} start pairs`;
  return [
    arenas.map(({ name }) => name).join(', ') || 'None is chosen',
    starts && !melee && pairs,
    seed && `seed ${seed}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function RoundRobinPanel({ classroom }: { classroom: Classroom }): JSX.Element {
  const { jobs, tournament } = classroom;
  const { core, melee } = classroom.rules.value;
  const choosing = useSignal(false);
  const played = classroom.played.value;
  const unknown = tournament.plan.value?.unknown ?? 0;
  const upToDate = unknown === 0 ? 'The results are up to date.' : undefined;
  return (
    <>
      <div class="task-bar">
        <KindChoice classroom={classroom} />
        <Button
          icon="walls"
          label="Arenas"
          onClick={() => {
            choosing.value = true;
          }}
        />
        <p class="task-about">{describeOptions(classroom.rules.value)}</p>
        <label class="check" title="Rejects a program that goes beyond the 15 core instructions">
          <input
            type="checkbox"
            checked={core}
            onChange={({ currentTarget }) => classroom.changeRules({ core: currentTarget.checked })}
          />
          Core instructions only
        </label>
        <Button
          icon="play"
          label={unknown > 0 ? `Play ${unknown.toLocaleString('en')} ${melee ? 'heats' : 'matches'}` : 'Play'}
          kind="primary"
          disabledBecause={jobs.busyBecause ?? tournament.problem.value ?? upToDate}
          onClick={() => classroom.play()}
        />
        {played && (
          <Button
            icon="fullScreen"
            label="Present"
            hint="Show a final among the best, for a projector"
            disabledBecause={jobs.busyBecause ?? tournament.finalProblem.value}
            onClick={() => classroom.presentation.open()}
          />
        )}
      </div>
      {played ? <Sheets classroom={classroom} played={played} /> : <Invitation classroom={classroom} />}
      {choosing.value && (
        <ArenaChoice
          classroom={classroom}
          onClose={() => {
            choosing.value = false;
          }}
        />
      )}
    </>
  );
}

function Invitation({ classroom }: { classroom: Classroom }): JSX.Element {
  const { melee } = classroom.rules.value;
  const { plan, problem } = classroom.tournament;
  return (
    <div class="task-invitation">
      <div class="task-pictures">
        {classroom.rules.value.arenas.slice(0, 4).map((arena) => (
          <ArenaPicture key={arena} arena={arena} shows={melee ? 'spawns' : 'duel'} />
        ))}
      </div>
      <h2>{melee ? `Heats of ${melee}, each tank for itself` : 'Everyone plays everyone'}</h2>
      <p class="muted">
        {melee
          ? `Everyone plays equally often from every spawn. ${HEAT_SCORING}`
          : `Each pair meets from both sides of every start, for ${POINTS.win} points a win and ${POINTS.draw} a draw.`}{' '}
        Afterwards, any match opens in the debugger.
      </p>
      <p>
        {classroom.entries.value.filter(canPlay).length < 2
          ? 'Add two programs or more, or try the sample class.'
          : (problem.value ?? (isPartlyKnown(plan.value) ? ONLY_CHANGED : 'The class is ready: press Play.'))}
      </p>
    </div>
  );
}

function Sheets({ classroom, played }: { classroom: Classroom; played: Played }): JSX.Element {
  const { sheet } = classroom;
  const { tournament, entries, ruleset } = played;
  const { isStale, plan, isTooLargeToKeep } = classroom.tournament;
  const isMelee = tournament instanceof MeleeTournament;
  const sheets = [
    { id: 'standings', label: 'Standings' },
    { id: 'matches', label: isMelee ? 'Heats' : 'Head to head' },
  ] as const;
  const saveCsv = (): void =>
    download(
      'standings.csv',
      standingsCsv(
        tournament,
        entries.filter((entry) => !canPlay(entry)),
        ruleset,
      ),
    );
  return (
    <>
      {isStale.value && (
        <p class="task-stale">
          The class or its rules have changed since these results.{' '}
          {isPartlyKnown(plan.value) ? ONLY_CHANGED : 'Play again to bring them up to date.'}
        </p>
      )}
      <div class="sheet-bar">
        <Tabs
          label="Results"
          tabs={sheets}
          selected={sheet.value}
          onSelect={(id) => {
            sheet.value = id;
          }}
        />
        <Button icon="download" label="Download CSV" onClick={saveCsv} />
      </div>
      <ModsUsed ruleset={ruleset} />
      {isMelee && sheet.value === 'standings' && (
        <p class="sheet-note">{`${tournament.heatsEach.toLocaleString('en')} heats each. ${HEAT_SCORING} ${HEAT_COLUMNS}`}</p>
      )}
      {isTooLargeToKeep && (
        <p class="sheet-note">{`The results of over ${MAX_KEPT_MATCHES.toLocaleString('en')} matches are not kept when this page closes.`}</p>
      )}
      <div id={sheet.value} class="classroom-task" role="tabpanel" aria-labelledby={`${sheet.value}-tab`}>
        {sheet.value === 'standings' ? (
          <Standings tournament={tournament} onChoose={(row) => classroom.showRow(row)} />
        ) : isMelee ? (
          <HeatList classroom={classroom} tournament={tournament} ruleset={ruleset} />
        ) : (
          <HeadToHead classroom={classroom} tournament={tournament} ruleset={ruleset} />
        )}
      </div>
    </>
  );
}
