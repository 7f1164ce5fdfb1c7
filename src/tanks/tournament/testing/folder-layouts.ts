const THIRTY = Array.from({ length: 30 }, (_, i) => `Pupil${i}`);
const forEach = (names, filesOf) => Object.assign({}, ...names.map(filesOf));

/** Each is a name, the files of a download with no course site's layout, and its rows. */
export const FOLDER_LAYOUTS = [
  [
    'folders with a second program, or an essay',
    {
      'Ann/tank.asm': 1,
      'Ann/old/tank.asm': 9,
      'Bo/hunter.asm': 9,
      'Bo/hunter2.asm': 2,
      'Cy/sniper.asm': 3,
      'Cy/explanation.txt': 'It waits, and then fires.',
    },
    ['Ann: 1', 'Bo: 2', 'Cy: 3'],
  ],
  [
    'folders named after the assignment',
    { 'Ann/Battle/tank.asm': 1, 'Bo/Battle/tank.asm': 2, 'Cy/Lab 3/a.asm': 3 },
    ['Ann: 1', 'Bo: 2', 'Cy: 3'],
  ],
  [
    'classes of loose files',
    { '9a/ann.asm': 1, '9a/anna.asm': 2, '9b/s1.asm': 3, '9b/s10.asm': 4, 'Period 3/cy.asm': 5 },
    ['ann: 1', 'anna: 2', 'cy: 5', 's1: 3', 's10: 4'],
  ],
  [
    'folders named by number, and an empty one',
    { '1001/tank.asm': 1, '1002/tank.asm': 2, '1003/': '', '1004/.DS_Store': '' },
    ['1001: 1', '1002: 2', '1003: 0', '1004: 0'],
  ],
  [
    'loose files among the handouts',
    {
      'ann.asm': 1,
      'ann.docx': 'PK',
      'bo.docx': 'PK',
      'instructions.pdf': '%PDF-',
      'Read Me.txt': '# Hello',
      'Handbook/week.pdf': '%PDF-',
    },
    ['ann: 1', 'bo: 0'],
  ],

  [
    'repositories that each hold the same program of the teacher',
    forEach(['ann', 'bo', 'cy'], (name, i) => ({
      [`tanks-${name}/fighter.asm`]: i + 1,
      [`tanks-${name}/target.asm`]: 9,
    })),
    ['tanks-ann: 1', 'tanks-bo: 2', 'tanks-cy: 3'],
  ],
  [
    'thirty folders with the same two names',
    forEach(THIRTY, (name) => ({ [`${name}/Attack.asm`]: 1, [`${name}/Defend.asm`]: 2 })),
    THIRTY.map((name) => `${name}: 2`),
  ],
  [
    'two folders with the same two names',
    { 'ann/attack.asm': 1, 'ann/defend.asm': 2, 'bo/attack.asm': 3, 'bo/defend.asm': 4 },
    ['ann: 2', 'bo: 4'],
  ],
  [
    'two programs, beside a folder that is plainly a student',
    { 'ann/hunter.asm': 1, 'ann/sniper.asm': 2, 'bo/tank.asm': 3 },
    ['ann: 2', 'bo: 3'],
  ],
  [
    'two programs, among thirty folders of one',
    {
      ...forEach(THIRTY, (name, i) => ({ [`${name}/mark${i}.asm`]: 1 })),
      'Ann/hunter.asm': 1,
      'Ann/sniper.asm': 2,
    },
    ['Ann: 2', ...THIRTY.map((name) => `${name}: 1`)],
  ],
  [
    'two programs each, under full names',
    { 'Ann Lee/hunter.asm': 1, 'Ann Lee/sniper.asm': 2, 'Bo Ray/a.asm': 3, 'Bo Ray/b.asm': 4 },
    ['Ann Lee: 2', 'Bo Ray: 4'],
  ],
  [
    "teachers' folders of loose files",
    {
      'Smith/Ann Lee.asm': 1,
      'Smith/Bo Ray.asm': 2,
      'Smith/Cy Fox.asm': 3,
      'Jones/Di Poe.asm': 4,
      'Patel/Ed Wu.asm': 5,
    },
    ['Ann Lee: 1', 'Bo Ray: 2', 'Cy Fox: 3', 'Di Poe: 4', 'Ed Wu: 5'],
  ],
  [
    'days of loose files',
    { 'Monday/Ann.asm': 1, 'Monday/Bo.asm': 2, 'Monday/Cy.asm': 3, 'Tuesday/Di.asm': 4, 'Late/Ed.asm': 5 },
    ['Ann: 1', 'Bo: 2', 'Cy: 3', 'Di: 4', 'Ed: 5'],
  ],
  [
    "classes beside students' folders",
    {
      '9a/ann.asm': 1,
      '9a/bo.asm': 2,
      'Smith/Cy.asm': 3,
      'Smith/Di.asm': 4,
      'Ed/tank.asm': 5,
      'Flo/tank.asm': 6,
    },
    ['ann: 1', 'bo: 2', 'Cy: 3', 'Di: 4', 'Ed: 5', 'Flo: 6'],
  ],
  [
    'classes with namesakes, and a name that begins another',
    { 'Smith/Ann.asm': 1, 'Smith/Ann Lee.asm': 2, 'Jones/Ann.asm': 3, 'Jones/Cy.asm': 4 },
    ['Ann: 1', 'Ann Lee: 2', 'Ann: 3', 'Cy: 4'],
  ],
  [
    'classes of one folder each',
    { 'Smith/Ann/tank.asm': 1, 'Jones/Bo/tank.asm': 2, 'Patel/Cy/tank.asm': 3 },
    ['Ann: 1', 'Bo: 2', 'Cy: 3'],
  ],
  [
    "students' own subfolders and zips",
    {
      'Ann/Panzer/tank.asm': 1,
      'Bo/killerbot.zip': { zip: { 'tank.asm': 2 } },
      'Cy/tank.asm': 3,
      'Di/Neuer Ordner/tank.asm': 4,
      'Ed/src/tank.asm': 5,
      'Flo/tank.asm': 6,
    },
    ['Ann: 1', 'Bo: 2', 'Cy: 3', 'Di: 4', 'Ed: 5', 'Flo: 6'],
  ],
  [
    'resubmissions in folders',
    {
      'Class/Ann.asm': 1,
      'Class/Bo.asm': 2,
      'Class/Cy.asm': 3,
      'Class/Di/tank.asm': 4,
      'Class/late/Ann.asm': 5,
      'Class/resubmissions/Bo.asm': 6,
      'Class/old/Cy.asm': 7,
      'Class/late/Di/tank.asm': 8,
    },
    ['Ann: 5', 'Bo: 6', 'Cy: 3', 'Di: 8'],
  ],
  [
    'resubmissions by name',
    {
      'Ann.asm': 1,
      'Ann (1).asm': 2,
      'Bo.asm': 3,
      'Bo_v2.asm': 4,
      'Cy Fox - Tank.txt': 5,
      'Cy Fox - Tank(1).txt': 6,
      'Di.zip': { zip: { 'tank.asm': 7 } },
      'Di (1).zip': { zip: { 'tank.asm': 8 } },
    },
    ['Ann: 2', 'Bo: 4', 'Cy Fox - Tank: 6', 'Di: 8'],
  ],
  [
    'names that only look like resubmissions',
    { 'Tim.asm': 1, 'Tim Old.asm': 2, 'Tim 2.asm': 3, 'tank.asm': 4, 'tank(1).asm': 5 },
    ['Tim: 1', 'Tim Old: 2', 'Tim 2: 3', 'tank: 4', 'tank(1): 5'],
  ],
  [
    'a class that all used one name',
    { 'duel.asm': 1, 'duel(1).asm': 2, 'duel(2).asm': 3 },
    ['duel: 1', 'duel(1): 2', 'duel(2): 3'],
  ],
  [
    "loose videos and pictures, and the teacher's own files",
    {
      'Ann Lee.asm': 1,
      'Ann Lee.png': 'x',
      'Cy Fox.mp4': 'x',
      'Di Poe.png': 'x',
      'Ed Wu.asm.bak': 1,
      'Flo Ng.txt': 'MOVF',
      'whiteboard.jpg': 'x',
      'instructions.txt': 'Write a tank.',
      'roster.txt': 'Ann Lee',
    },
    ['Ann Lee: 1', 'Cy Fox: 0', 'Di Poe: 0', 'Ed Wu: 0', 'Flo Ng: 0'],
  ],
  [
    "two programs with tanks' names",
    { 'Ann/Hunter.asm': 1, 'Ann/Sniper.asm': 2, 'Bo/tank.asm': 3 },
    ['Ann: 2', 'Bo: 3'],
  ],
  [
    "two programs with tanks' names, beside a folder with a named one",
    { 'Ann Lee/Hunter.asm': 1, 'Ann Lee/Sniper.asm': 2, 'Bo Ray/Rambo.asm': 3 },
    ['Ann Lee: 2', 'Bo Ray: 3'],
  ],
  [
    'a student called Hunter',
    { 'Smith/Hunter.asm': 1, 'Smith/Ann.asm': 2, 'Bo/tank.asm': 3 },
    ['Hunter: 1', 'Ann: 2', 'Bo: 3'],
  ],
  [
    'a program named after its folder',
    { 'Ann Lee/Ann Lee.asm': 1, 'Ann Lee/Rambo.asm': 2, 'Bo Ray/Bo Ray.asm': 3 },
    ['Ann Lee: 2', 'Bo Ray: 3'],
  ],
  [
    'a small class beside one folder with no name in it',
    { 'Informatik/ann.asm': 1, 'Informatik/bo.asm': 2, 'Informatik/cy.asm': 3, 'Di/tank.asm': 4 },
    ['ann: 1', 'bo: 2', 'cy: 3', 'Di: 4'],
  ],
  [
    'classes with names of two words',
    {
      'Computer Science/ann.asm': 1,
      'Computer Science/bo.asm': 2,
      'Robotics Club/cy.asm': 3,
      'Robotics Club/di.asm': 4,
    },
    ['ann: 1', 'bo: 2', 'cy: 3', 'di: 4'],
  ],
  [
    "ids in teachers' folders",
    { 'Jo Smith/s1001.asm': 1, 'Jo Smith/s1002.asm': 2, 'Al Jones/1003.asm': 3, 'Al Jones/1004.asm': 4 },
    ['s1001: 1', 's1002: 2', '1003: 3', '1004: 4'],
  ],
  [
    'namesakes with ids in brackets',
    {
      'Ann Lee (1041).asm': 1,
      'Ann Lee (1042).asm': 2,
      'Bo (11).zip': { zip: { 'tank.asm': 3 } },
      'Bo (12).zip': { zip: { 'mine.asm': 4 } },
    },
    ['Ann Lee (1041): 1', 'Ann Lee (1042): 2', 'Bo (11): 3', 'Bo (12): 4'],
  ],
  [
    'a project folder in every zip',
    { 'Ann.zip': { zip: { 'Panzer/tank.asm': 1 } }, 'Bo.zip': { zip: { 'Destroyer/tank.asm': 2 } } },
    ['Ann: 1', 'Bo: 2'],
  ],
  [
    'a project folder under every full name',
    { 'Ann Lee/Rambo/tank.asm': 1, 'Bo Ray/stuff/tank.asm': 2 },
    ['Ann Lee: 1', 'Bo Ray: 2'],
  ],
  [
    "students who chose the same tank's name",
    { 'sniper.asm': 1, 'sniper(1).asm': 2, 'Ann.asm': 3, 'Bo.asm': 4 },
    ['sniper: 1', 'sniper(1): 2', 'Ann: 3', 'Bo: 4'],
  ],
  [
    'a class that used one name, but for one student',
    { 'duel.asm': 1, 'duel(1).asm': 2, 'duel(2).asm': 3, 'tank.asm': 4 },
    ['duel: 1', 'duel(1): 2', 'duel(2): 3', 'tank: 4'],
  ],
  [
    'other archives and documents among zips',
    {
      'Ann.zip': { zip: { 'tank.asm': 1 } },
      'Ann.pdf': '%PDF-',
      'Bo.zip': { zip: { 'tank.asm': 2 } },
      'Cy.rar': 'Rar!',
      'Di.mp4': 'x',
      'rubric.pdf': '%PDF-',
    },
    ['Ann: 1', 'Bo: 2', 'Cy: 0', 'Di: 0'],
  ],
  [
    'videos and reports, with and without a program',
    {
      'Ann Lee.asm': 1,
      'Ann Lee Report.pdf': '%PDF-',
      'Bo Ray.asm': 2,
      'Bo Ray - demo.mp4': 'x',
      'Cher.mp4': 'x',
      'Cody Main.mp4': 'x',
      'Lab 1 handout.pdf': '%PDF-',
      'Screen Shot 2027-01-04 at 9.15.png': 'x',
    },
    ['Ann Lee: 1', 'Bo Ray: 2', 'Cher: 0', 'Cody Main: 0'],
  ],
  [
    'a surname that is a generic word',
    { 'Cody.asm': 1, 'Cody Main.pdf': '%PDF-', 'Cody report.pdf': '%PDF-', 'Bo.asm': 2 },
    ['Cody: 1', 'Cody Main: 0', 'Bo: 2'],
  ],
  [
    'numbers that no browser gave',
    { 'Ann/tank.asm': 1, 'Ann (2)/tank.asm': 2, 'Bo (1)/tank.asm': 3, 'Bo (2)/tank.asm': 4 },
    ['Ann: 1', 'Ann (2): 2', 'Bo (1): 3', 'Bo (2): 4'],
  ],
];
