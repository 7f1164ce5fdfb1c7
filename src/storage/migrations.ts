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

interface CpuOfVersion2 {
  readonly program: { readonly words: number[]; readonly mnemonics: Record<number, string> };
  readonly registers: number[];
  readonly stack: number[];
  readonly depth: number;
}

/** How many of an instruction's operands, from the first, name a register to store in. */
function storesOf(mnemonic: string): number {
  if (/^(SCAN|PING)$/.test(mnemonic)) return 2;
  return /^(SET|ADD|SUB|MUL|DIV|MOD|AND|OR|XOR|RAND|DJNZ|POP)$/.test(mnemonic) ? 1 : 0;
}

function withFullMachine({ program, registers, stack, depth, ...cpu }: CpuOfVersion2): Values {
  // R4 to R7 come before ACC, and SP before PC.
  const renumbered = (register: number): number => register + (register > 4 ? 5 : register === 4 ? 4 : 0);
  const words = program.words.map((word, at) => {
    const place = (at % 4) - 2;
    const [opcode, mode] = program.words.slice(at - (at % 4), at + 2);
    const isRegister = place >= 0 && ((mode >> place) & 1 || place < storesOf(program.mnemonics[opcode]));
    return isRegister ? renumbered(word) : word;
  });
  return {
    ...cpu,
    program: { ...program, words },
    registers: [...registers.slice(0, 4), 0, 0, 0, 0, registers[4], 4096 - depth, ...registers.slice(5)],
    memory: { [4096 - stack.length]: stack.toReversed() },
  };
}

/** In `tombs-save` 2, the scout's CPU had seven registers, and a stack but no memory. */
export function giveScoutMemory(data: unknown): unknown {
  const { world, ...save } = data as { world: { entities: { components: Values }[] } };
  const entities = world.entities.map(({ components, ...entity }) => {
    const cpu = 'Automaton' in components && (components.Processor as CpuOfVersion2);
    return { ...entity, components: { ...components, ...(cpu && { Processor: withFullMachine(cpu) }) } };
  });
  return { ...save, world: { ...world, entities } };
}

/** In `tank-match` 2, each program was a string of assembly. */
export function giveSourcesRoomForSyntax(data: unknown): unknown {
  const { sources, ...match } = data as { sources: Values };
  return { ...match, sources: { blue: { source: sources.blue }, red: { source: sources.red } } };
}

/** `ladder-points` 1 came from a challenge of six matches, at 3 points for a win. */
export function giveLadderPointsTheirTotal(data: unknown): unknown {
  return { ...(data as Values), outOf: 18 };
}
