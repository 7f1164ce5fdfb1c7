/** Who runs each building, and what they say: one line for each trip, in turn. */
export const SHOPKEEPERS = {
  Tavern: {
    name: 'Odo Tapp, landlord',
    look: { race: 'dwarf', heroClass: 'thief', portrait: 4, tint: '#d98a4a' },
    sayings: [
      'Every table has someone who swears they know the way down.',
      'I give no credit to anyone carrying a map.',
      'Read the board. The ink is fresher than the ale.',
    ],
  },
  Inn: {
    name: 'Widow Marl',
    look: { race: 'human', heroClass: 'priest', portrait: 7, tint: '#8fa6e0' },
    sayings: [
      'What was learnt in the dark sinks in overnight.',
      'Boots outside. Whatever is on the boots, further outside.',
      'I count you in, and I try not to count you out.',
    ],
  },
  Market: {
    name: 'Sabra Quill, dealer',
    look: { race: 'elf', heroClass: 'mage', portrait: 3, tint: '#6fbf8f' },
    sayings: [
      'Most of the stock has had only one careless owner.',
      'Go deeper, and I will unlock the back room.',
      'Never try on what you cannot name.',
    ],
  },
  Temple: {
    name: 'Mother Ansel',
    look: { race: 'human', heroClass: 'bishop', portrait: 5, tint: '#ecd58a' },
    sayings: [
      'We promise nothing, and we take the fee first.',
      'The hale come back more often. Tell your mage to eat.',
      'Lay them there. Gently: they may want those arms.',
    ],
  },
  'Training grounds': {
    name: 'Sergeant Brack',
    look: { race: 'dwarf', heroClass: 'fighter', portrait: 2, tint: '#d1584f' },
    sayings: ['The straw men have never lost anyone yet.', 'Nobody is born a Lord. Well, not my kind.'],
  },
  Bank: {
    name: 'Mister Tolliver',
    look: { race: 'gnome', heroClass: 'lord', portrait: 6, tint: '#d8b048' },
    sayings: ['What is left here does not die with you.', 'We pay no interest, and take very little.'],
  },
  'Hall of adventurers': {
    name: 'The mason',
    look: { race: 'human', heroClass: 'thief', portrait: 10, tint: '#a8a4b4' },
    sayings: ['I leave room at the end of every wall.', 'Short names are a kindness.'],
  },
  'Edge of town': {
    name: 'The gate warden',
    look: { race: 'human', heroClass: 'fighter', portrait: 9, tint: '#6fd1b0' },
    sayings: ['Past the last torch, the road goes only down.', 'Turn back with half your spells, not none.'],
  },
  'Town square': {
    name: 'Pim, who runs errands',
    look: { race: 'halfling', heroClass: 'thief', portrait: 8, tint: '#e0a070' },
    sayings: ['Sit by the fountain. I know every door in town.', 'Back alive! Give me the list.'],
  },
} as const;

/** For the places that mods add. */
export const ANY_SHOPKEEPER = { race: 'human', heroClass: 'thief', tint: '#7fb8c8' };
