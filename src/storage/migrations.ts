// Each turns one version of a format into the next. They are pure, and import no game code.

type Values = Record<string, unknown>;

interface WorldOfVersion1 {
  readonly resources: Values & { readonly Town?: { readonly hall: readonly Values[] } };
  readonly entities: readonly { readonly components: Values & { readonly Person?: Values } }[];
  readonly mods?: readonly {
    readonly id: string;
    readonly components: string[];
    readonly resources: string[];
  }[];
}

const NEW_NAMES = {
  components: { Person: 'Hero', Foe: 'Monster', Company: 'Party', Prowler: 'Patrol', Heap: 'Pile' },
  resources: { Saga: 'Progress', Fortune: 'Random', Atlas: 'Maps' },
};

function renamed(values: Values, names: Readonly<Record<string, string>>): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [Object.hasOwn(names, name) ? names[name] : name, value]),
  );
}

/** `tombs-save` 1 had other names for five components, three resources and a hero's class. */
export function renameTombsParts(data: unknown): unknown {
  const { world, ...save } = data as { world: WorldOfVersion1 };
  const names: Record<keyof typeof NEW_NAMES, Record<string, string>> = structuredClone(NEW_NAMES);
  // A mod may have used one of the new names. Its own then gets its id in front, as the engine expects.
  const mods = world.mods?.map((mod) => {
    const moved = (part: keyof typeof NEW_NAMES): string[] =>
      mod[part].map((name) => {
        if (!Object.values<string>(NEW_NAMES[part]).includes(name)) return name;
        names[part][name] = `${mod.id}/${name}`;
        return names[part][name];
      });
    return { ...mod, components: moved('components'), resources: moved('resources') };
  });

  const withClass = (hero: Values): Values => renamed(hero, { calling: 'heroClass' });
  const { Town } = world.resources;
  const resources = {
    ...world.resources,
    ...(Town && { Town: { ...Town, hall: Town.hall.map(withClass) } }),
  };
  const entities = world.entities.map(({ components, ...entity }) => {
    const { Person } = components;
    return {
      ...entity,
      components: renamed({ ...components, ...(Person && { Person: withClass(Person) }) }, names.components),
    };
  });
  return {
    ...save,
    world: { ...world, resources: renamed(resources, names.resources), entities, ...(mods && { mods }) },
  };
}
