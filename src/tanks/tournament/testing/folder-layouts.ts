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
];
