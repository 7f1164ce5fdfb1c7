import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../ui/index.ts';
import {
  counted,
  fastLimitOf,
  type Judgement,
  type Lesson,
  layoutName,
  layoutWord,
  MAX_STARS,
  timeUnitOf,
} from '../../academy/index.ts';
import { LADDER_ID, linkTo } from './address.ts';
import type { Attempt } from './attempt.ts';
import { EarlierReplay, HAS_ERRORS } from './lesson-editor-panel.tsx';
import { Star } from './stars.tsx';

/** What came of the latest Run or Check, and what each star takes. */
export function Report({ attempt }: { attempt: Attempt }): JSX.Element {
  const { by, judgement } = attempt.outcome.value ?? {};
  return (
    <div class="lesson-editor-report">
      <div role="status">
        <Verdict attempt={attempt} />
      </div>
      <Targets lesson={attempt.lesson} pass={by === 'check' && judgement?.passed ? judgement : undefined} />
    </div>
  );
}

function Failure({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="verdict verdict-bad verdict-marked">
      <Icon name="close" />
      <span>{children}</span>
    </p>
  );
}

function Verdict({ attempt }: { attempt: Attempt }): JSX.Element | null {
  const { academy, lesson, layout, outcome, showing } = attempt;
  if (!outcome.value) return showing.value ? <EarlierReplay button="Run or Check" /> : null;
  const { by, judgement } = outcome.value;
  if (!judgement) return <Failure>{HAS_ERRORS}</Failure>;
  if (judgement.brokenLimit) return <Failure>{judgement.brokenLimit}</Failure>;

  const trial = judgement.trials[layout.value];
  const name = layoutName(lesson, layout.value);
  if (!trial.passed) {
    return (
      <Failure>
        <b>{name}:</b> {trial.fault}
      </Failure>
    );
  }
  if (by === 'run') return <p class="verdict">{name} works. Press Check to try them all.</p>;
  if (!judgement.passed) return <Failure>{judgement.message}</Failure>;

  const next = academy.lessons.at(academy.numberOf(lesson));
  return (
    <div class="verdict verdict-good verdict-solved">
      <p>
        <b>
          {judgement.stars === MAX_STARS
            ? 'All three stars!'
            : `Solved, with ${counted(judgement.stars, 'star')}.`}
        </b>{' '}
        {next && <span>Up next: {next.title}</span>}
      </p>
      <a class="button button-primary" href={linkTo(next?.name ?? LADDER_ID)}>
        {next ? 'Next lesson' : 'On to the ladder'}
        <Icon name="inch" />
      </a>
    </div>
  );
}

function Targets({ lesson, pass }: { lesson: Lesson; pass?: Judgement }): JSX.Element {
  const [limit, unit] = [fastLimitOf(lesson), timeUnitOf(lesson)];
  const targets = [
    { name: 'Solved', takes: `every ${layoutWord(lesson)} passes`, earned: pass?.passed },
    {
      name: 'Short',
      takes: `at most ${counted(lesson.par.size, 'instruction')}`,
      earned: pass?.short,
      yours: pass?.size,
    },
    {
      name: 'Fast',
      takes: limit === 0 ? `no ${unit}s at all` : `at most ${counted(limit, unit)} in all`,
      earned: pass?.fast,
      yours: pass?.turns,
    },
  ];
  return (
    <ul class="targets" aria-label="Stars" data-earned={targets.some(({ earned }) => earned)}>
      {targets.map(({ name, takes, earned = false, yours }, i) => (
        <li key={name} class={earned ? 'is-earned' : undefined} style={{ '--order': i }}>
          <b>
            <Star earned={earned} />
            {name}
          </b>
          <span class="muted">{takes}</span>
          {yours !== undefined && (
            <span class={earned ? 'is-good' : 'is-bad'}>you: {yours.toLocaleString('en')}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
