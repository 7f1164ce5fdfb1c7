// The import rules of docs/architecture.md.

/** What each folder of src/ may import, besides itself. */
const MAY_IMPORT = {
  engine: [],
  grid: ['engine'],
  vm: ['engine'],
  compiler: ['engine', 'vm'],
  tanks: ['engine', 'grid', 'vm', 'compiler', 'ui', 'storage'],
  tombs: ['engine', 'grid', 'ui', 'storage'],
  clockwork: ['engine', 'grid', 'vm', 'compiler', 'tanks', 'tombs', 'ui', 'storage'],
  mods: ['engine', 'grid', 'vm', 'compiler', 'tanks', 'tombs', 'clockwork', 'ui', 'storage'],
  storage: ['engine'],
  ui: ['engine', 'vm', 'compiler', 'storage'],
  cli: ['engine', 'grid', 'vm', 'compiler', 'tanks', 'tombs', 'clockwork', 'mods', 'storage'],
  bench: ['engine', 'grid', 'vm', 'compiler', 'tanks', 'tombs', 'clockwork', 'storage'],
};

/** The folders of src/tombs/rules. Each may import those before it. */
const TOMBS_RULES =
  'maps definitions state heroes quests dungeon battle prompts camp exploring town saves systems'.split(' ');

const VIEWS = '^src/(ui|app|[^/]+/view)/';
const TESTS = '\\.test\\.ts$|/testing/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `layers-of-${folder}`,
        { path: `^src/${folder}/`, pathNot: TESTS },
        { path: '^src/', pathNot: `^src/(${[folder, ...others].join('|')})/` },
      ),
    ),
    forbid(
      'known-folders',
      { path: '^src/[^/]+/', pathNot: `^src/(app|${Object.keys(MAY_IMPORT).join('|')})/` },
      {},
    ),
    forbid(
      'through-the-index',
      { path: '^src/([^/]+)/' },
      { path: '^src/', pathNot: ['^src/$1/', '/index\\.tsx?$', '/testing/', '^src/tombs/rules/view\\.ts$'] },
    ),
    forbid(
      'autoplay-sees-only-what-a-player-does',
      { path: '^src/tombs/autoplay/', pathNot: ['/(player-view|known-facts)\\.ts$', TESTS] },
      {
        path: '^src/tombs/',
        pathNot: '^src/tombs/(autoplay/|rules/(definitions/|maps/maps\\.ts))',
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'examples-use-the-public-types',
      { path: '^src/mods/examples/', pathNot: TESTS },
      { pathNot: '^src/mods/api\\.ts$' },
    ),
    forbid(
      'examples-stand-alone',
      { path: '^src/mods/examples/', pathNot: TESTS },
      { dependencyTypesNot: ['type-only'] },
    ),
    ...TOMBS_RULES.map((folder, at) =>
      forbid(
        `tombs-rules-${folder}-imports-only-those-before-it`,
        { path: `^src/tombs/rules/${folder}/`, pathNot: TESTS },
        {
          path: '^src/tombs/rules/',
          pathNot: `^src/tombs/rules/(${TOMBS_RULES.slice(0, at + 1).join('|')})/`,
        },
      ),
    ),
    forbid(
      'views-read-the-rules-through-view-ts',
      { path: '^src/(tombs|clockwork)/view/', pathNot: TESTS },
      { path: '^src/(tombs|clockwork)/(rules/|modding/|index\\.ts$)', pathNot: '/rules/view\\.ts$' },
    ),
    forbid('no-cycles-even-of-types', { path: '^src/tombs/rules/' }, { circular: true }),
    forbid('rules-know-no-view', { pathNot: VIEWS }, { path: VIEWS }),
    forbid(
      'rules-know-no-storage',
      { path: '^src/(tanks|tombs|clockwork)/', pathNot: VIEWS },
      { path: '^src/storage/' },
    ),
    forbid(
      'view-libraries-in-views',
      { pathNot: VIEWS },
      { path: 'node_modules/(excalibur|codemirror|@codemirror|preact|@preact|zzfx)/' },
    ),
    forbid('bitecs-in-the-engine', { pathNot: '^src/engine/' }, { path: 'node_modules/bitecs/' }),
    forbid(
      'indexeddb-in-storage',
      { pathNot: ['^src/storage/', TESTS] },
      { path: 'node_modules/idb-keyval/' },
    ),
    forbid(
      'node-in-commands',
      { path: '^src/', pathNot: ['^src/(cli|bench)/', TESTS] },
      { dependencyTypes: ['core'] },
    ),
    forbid('tests-stay-out', { pathNot: TESTS }, { path: TESTS }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('resolvable', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
