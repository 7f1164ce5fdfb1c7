// The ways that a story can go.
export const ofType = (type, list) => list.filter((one) => one.type === type);
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Each way through a list of outcomes, with every check replaced by one of its sides. */
function waysThrough([first, ...rest]) {
  if (!first) return [[]];
  const starts = first.type === 'check' ? [first.pass, first.fail].flatMap(waysThrough) : [[first]];
  return starts.flatMap((start) => waysThrough(rest).map((way) => [...start, ...way]));
}

export const branchesOf = (story) =>
  story.choices.flatMap((choice) =>
    waysThrough(choice.outcomes).map((outcomes, side, sides) => ({
      title: `${story.name}: ${choice.label}${sides.length > 1 ? [' (pass)', ' (fail)'][side] : ''}`,
      ...{ story, choice, outcomes },
      conditions: choice.conditions ?? [],
      effects: ofType('fate', outcomes).flatMap(({ on, effects }) =>
        effects.map((each) => ({ ...each, on })),
      ),
    })),
  );

/** The flags that a branch sets, if its fight is won. */
export const flagsOf = ({ outcomes }) => outcomes.flatMap(({ flag }) => flag ?? []);

/** The least and the most that dice can give. */
export function boundsOf(roll) {
  const [count, sides = 1, plus = 0] = roll.split(/[d+]/).map(Number);
  return [count + plus, count * sides + plus];
}
