// Every format that is stored. To change one, add a migration, and a fixture of the new version beside the old.
import * as v from 'valibot';
import type { Format } from './format.ts';
import {
  giveLadderPointsTheirTotal,
  giveScoutMemory,
  giveSourcesRoomForSyntax,
  renameTombsParts,
} from './migrations.ts';

function defineFormat<S extends v.GenericSchema>(
  name: string,
  title: string,
  schema: S,
): Format<v.InferOutput<S>> {
  return { name, title, schema, migrations: [] };
}

export type Stored<F> = F extends Format<infer T> ? T : never;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A program's text. With no `syntax`, it is assembly. */
const TextSchema = v.object({ source: v.string(), syntax: v.optional(v.picklist(['asm', 'c'])) });

export const SETTINGS = defineFormat(
  'settings',
  'your settings',
  v.object({
    sound: v.boolean(),
    motion: v.picklist(['system', 'full', 'reduced']),
    spellNames: v.optional(v.picklist(['english', 'classic']), 'english'),
    /** The Tombs' keys that have been rebound: a key's `code`, by what it does. */
    keys: v.optional(v.record(v.string(), v.string()), {}),
    combatSpeed: v.optional(v.picklist(['normal', 'fast', 'instant'])),
    gamepad: v.optional(v.boolean()),
    clockworkOff: v.optional(v.boolean()),
    hintsOff: v.optional(v.boolean()),
    /** The ids of the first-time hints that have been read. */
    hintsRead: v.optional(v.array(v.string())),
    /** In pixels, by the id of each editor that has been resized. */
    widths: v.optional(v.record(v.string(), whole)),
  }),
);

/** A program's text, with any input that was typed for it in the playground. */
const WorkSchema = v.object({ ...TextSchema.entries, input: v.optional(v.string()) });

/** A program in the library, under its id. */
export const PROGRAM = defineFormat(
  'program',
  'a program in your library',
  v.object({ id: v.string(), name: v.string(), ...WorkSchema.entries, savedAt: whole }),
);

const OriginSchema = v.nullable(v.object({ id: v.string(), savedAt: whole }));

/** What one editor holds, under its side, `melee-1` to `melee-8`, or `playground`. `from` is the library entry that Save replaces, as it was when opened. */
export const DRAFT = defineFormat(
  'draft',
  "an editor's text",
  v.object({
    name: v.string(),
    ...WorkSchema.entries,
    from: OriginSchema,
    seed: v.optional(whole),
    breakpoints: v.optional(v.array(v.object({ line: whole, condition: v.string() }))),
  }),
);

/** One of the student's own arenas, under its id. The game checks it, as it would an arena file. */
export const ARENA = defineFormat(
  'arena',
  'one of your arenas',
  v.object({ id: v.string(), arena: v.unknown(), savedAt: whole }),
);

/** What the arena editor holds. `from` is the arena that Save replaces, as it was when opened. */
export const ARENA_DRAFT = defineFormat(
  'arena-draft',
  "the arena editor's work",
  v.object({ arena: v.unknown(), from: OriginSchema }),
);

/** The arena is checked by the game, as an arena file would be. */
const MatchOptionsSchema = v.object({ arena: v.unknown(), seed: whole, turnLimit: whole, core: v.boolean() });

const ScreenOptionsSchema = v.object({
  ...MatchOptionsSchema.entries,
  /** The last arena that came from a file. */
  ownArena: v.optional(v.unknown()),
  /** The saved arena that `arena` is a copy of, or the time at which it came unsaved from the editor. */
  arenaFrom: v.optional(v.union([v.object({ id: v.string() }), v.object({ drawnAt: whole })])),
  speed: v.number(),
});

/** How the next duel is to be played and shown. */
export const TANK_OPTIONS = defineFormat(
  'tank-options',
  'the match options',
  v.object({
    ...ScreenOptionsSchema.entries,
    /** Which of the arena's start pairs, from 1. */
    pair: v.optional(v.pipe(whole, v.minValue(1))),
    camera: v.picklist(['field', 'both', 'blue', 'red']),
  }),
);

/** How the debugger on the tanks screen is set. */
export const DEBUGGER = defineFormat(
  'debugger',
  "the debugger's settings",
  v.object({ open: v.boolean(), bytecode: v.boolean(), stopOn: v.array(v.picklist(['hit', 'error'])) }),
);

/** The match on the tanks screen. `place` is the turns that are over, and each tank's instructions since. */
export const TANK_MATCH = {
  ...defineFormat(
    'tank-match',
    'the saved match',
    v.object({
      ...MatchOptionsSchema.entries,
      sources: v.object({ blue: TextSchema, red: TextSchema }),
      place: v.object({ turn: whole, blue: whole, red: whole }),
    }),
  ),
  firstVersion: 2,
  migrations: [giveSourcesRoomForSyntax],
};

const oneOfEight = v.pipe(whole, v.maxValue(7));

/** One tank of a melee. `program` 0 is the draft `melee-1`. */
const MeleeTankSchema = v.object({ program: oneOfEight, team: oneOfEight });

/** The next melee's line-up, and how it is to be played and shown. */
export const MELEE_OPTIONS = defineFormat(
  'melee-options',
  "the melee's line-up and options",
  v.object({
    ...ScreenOptionsSchema.entries,
    tanks: v.array(MeleeTankSchema),
    followed: v.optional(oneOfEight),
    camera: v.picklist([
      'field',
      'both',
      'blue',
      'red',
      'green',
      'yellow',
      'purple',
      'orange',
      'white',
      'pink',
    ]),
  }),
);

/** The melee on its screen. `turn` is the turns that are over, and `steps` a tank's instructions since. */
export const MELEE_MATCH = defineFormat(
  'melee-match',
  'the saved melee',
  v.object({
    ...MatchOptionsSchema.entries,
    tanks: v.array(v.object({ ...MeleeTankSchema.entries, text: TextSchema, steps: whole })),
    turn: whole,
  }),
);

/** What the student has written in a lesson, under its id, and how many of its hints are open. */
export const LESSON_WORK = defineFormat(
  'lesson-work',
  'your program for a lesson',
  v.object({ id: v.string(), ...TextSchema.entries, hints: whole, savedAt: whole }),
);

/** The most stars earned in a lesson, under its id. */
export const LESSON_STARS = defineFormat(
  'lesson-stars',
  "a lesson's stars",
  v.object({ id: v.string(), score: v.pipe(whole, v.maxValue(3)) }),
);

/** The best result with which a rung of the ladder has been beaten, under its name. */
export const LADDER_POINTS = {
  ...defineFormat(
    'ladder-points',
    'a result on the ladder',
    v.object({ id: v.string(), score: whole, outOf: whole }),
  ),
  migrations: [giveLadderPointsTheirTotal],
};

/** The last tournament. It can be played again, so damage to it does not cost the class. */
const tournamentResults = v.fallback(
  v.optional(
    v.object({
      terms: v.string(),
      programs: v.array(v.string()),
      matches: whole,
      bytes: v.string(),
      sum: v.string(),
    }),
  ),
  undefined,
);

/** The class on the tournament screen. Each character of `bytes` is one byte of the file. The game checks the arenas. */
export const CLASS = defineFormat(
  'class',
  "the tournament's class",
  v.object({
    files: v.array(
      v.object({
        path: v.array(v.string()),
        bytes: v.string(),
        problem: v.optional(v.string()),
        batch: v.optional(whole, 0),
        zippedAt: v.optional(v.number()),
        isNameUnsure: v.optional(v.boolean()),
        removed: v.optional(v.picklist(['program', 'other'])),
      }),
    ),
    core: v.boolean(),
    arenas: v.array(v.unknown()),
    /** For each of the arenas, the id of the saved arena that it is a copy of. */
    arenaIds: v.optional(v.array(v.nullable(v.string()))),
    /** The ids of the mods that the teacher has picked. */
    mods: v.optional(v.array(v.string()), []),
    /** How many start pairs are played, if not all. */
    starts: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(16))),
    seed: v.optional(v.pipe(whole, v.maxValue(2 ** 32 - 1))),
    /** The size of a heat, if the tournament is melees. */
    melee: v.optional(v.pipe(whole, v.minValue(3), v.maxValue(8))),
    results: tournamentResults,
    /** What is kept of duels while melees are chosen, and the other way round. */
    otherKind: v.optional(
      v.object({
        arenas: v.array(v.unknown()),
        arenaIds: v.optional(v.array(v.nullable(v.string()))),
        results: tournamentResults,
      }),
    ),
  }),
);

/** An installed mod, under its id. What it says of itself is kept too, so that it can be listed without being run. */
export const MOD = {
  ...defineFormat(
    'mod',
    'one of your mods',
    v.object({
      id: v.string(),
      version: v.string(),
      title: v.string(),
      description: v.string(),
      source: v.string(),
      enabled: v.boolean(),
    }),
  ),
  // Mods are loaded as a page starts.
  needsStorage: true,
};

/** What the editor on the mods screen holds. */
export const MOD_DRAFT = defineFormat(
  'mod-draft',
  'the mod that you are writing',
  v.object({ source: v.string() }),
);

/** A game of the Tombs, under its slot and a rising number. Its maps are stored apart, and named here by dungeon id. */
export const TOMBS_SAVE = {
  ...defineFormat(
    'tombs-save',
    'a game of the Tombs',
    v.object({ savedAt: whole, world: v.unknown(), maps: v.record(v.string(), v.string()) }),
  ),
  checksummed: true,
  migrations: [renameTombsParts, giveScoutMemory],
};

/** One dungeon's map, under its checksum. The game checks its shape. */
export const TOMBS_MAP = {
  ...defineFormat('tombs-map', "a dungeon's map", v.unknown()),
  checksummed: true,
  presorted: true,
};
