import type { JSX } from 'preact';
import { fullSlots, SCHOOLS, type School, spellsOf, suits } from '../../rules/view.ts';
import { Entries, Entry } from '../widgets/lists.tsx';
import { capitalised, counted, spellName, withSpellNames } from '../wording.ts';
import { describePower } from './describe-power.ts';
import { type PageProps, PowerButton } from './power-button.tsx';

export function Spellbook(props: PageProps): JSX.Element {
  const { session, hero } = props;
  const { game } = session;
  const known = spellsOf(game, hero);
  const { title, studies = {} } = game.content.classes.get(hero.heroClass);
  const starts = Object.values(studies).map(({ from }) => from);
  if (known.length === 0) {
    return (
      <p class="nothing">
        {starts.length > 0
          ? `A ${title} learns spells from level ${Math.min(...starts)}, at the inn.`
          : `A ${title} learns no spells. The training grounds can teach another class.`}
      </p>
    );
  }
  return (
    <>
      {SCHOOLS.filter((school) => known.some((spell) => spell.school === school)).map((school) => (
        <SchoolPages key={school} {...props} school={school} />
      ))}
    </>
  );
}

function SchoolPages({ school, ...page }: PageProps & { school: School }): JSX.Element {
  const { session, hero } = page;
  const { game } = session;
  const spells = spellsOf(game, hero)
    .filter((spell) => spell.school === school)
    .sort((a, b) => a.level - b.level);
  const full = fullSlots(game, hero, school);
  return (
    <section class="stack">
      <h3 class="heading">
        {capitalised(school)} spells{' '}
        <span class={`slot-row slots-${school}`}>{hero.slots[school].join('/')}</span>
      </h3>
      {[...new Set(spells.map(({ level }) => level))].map((level) => (
        <div key={level}>
          <h4 class="subheading">
            Level {level} · {hero.slots[school][level - 1]} of {counted(full[level - 1], 'slot')} left
          </h4>
          <Entries>
            {spells
              .filter((spell) => spell.level === level)
              .map((spell) => (
                <Entry
                  key={spell.name}
                  title={spellName(game, spell.name)}
                  tags={
                    !suits(spell, 'camp') && (
                      <span class="tag">{suits(spell, 'chest') ? 'at a chest' : 'in battle'}</span>
                    )
                  }
                  actions={
                    suits(spell, 'camp') && (
                      <PowerButton
                        {...page}
                        name={spellName(game, spell.name)}
                        power={spell}
                        command={{ type: 'cast', hero: hero.id, spell: spell.name }}
                      />
                    )
                  }
                >
                  <p class="muted">{describePower(game, spell, { hero, means: 'cast' })}</p>
                  <p class="flavour">{withSpellNames(game, spell.description)}</p>
                </Entry>
              ))}
          </Entries>
        </div>
      ))}
    </section>
  );
}
