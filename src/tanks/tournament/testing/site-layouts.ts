const RECEIPT = (name, field = 'There is no student submission text data for this assignment.') =>
  `Name: ${name}\r\nAssignment: Tanks\r\n\r\nSubmission Field:\r\n${field}\r\n\r\nComments:\r\nNone\r\n`;

/** Each is a name, the files of a download, and its rows. */
export const SITE_LAYOUTS = [
  [
    'Moodle, with a comment typed beside the file',
    {
      'Ann Lee_11_assignsubmission_file/tank.txt': 2,
      'Ann Lee_11_assignsubmission_onlinetext/onlinetext.html': '<p>Here is my tank.</p>',
      'Default group_assignsubmission_file/tank.asm': 1,
      'Bo_12_assignsubmission_onlinetext_onlinetext.html': '<pre>MOV_F\n  MOV_F</pre>',
      'Cy_13_assignsubmission_file_README.txt': 'MOV_F',
    },
    ['Ann Lee #11: 2', 'Bo #12: 2', 'Cy #13: 0', 'Default group: 1'],
  ],
  [
    'Canvas, with typed text, a link, a zip and notes',
    {
      'leeann_501_text.html':
        '<html><head><title>Tanks: Ann</title></head><body><h1>Tanks: Ann</h1><div>\n<p>MOV_F</p>\n<p>FIRE</p></div></body></html>',
      'bo_LATE_502_link.html': '<html><body><a href="x">Click</a></body></html>',
      'de_la_cruzcy_503_9001_work.zip': { zip: { 'work/tank.asm': 3 } },
      'di_504_9002_tank.txt': 4,
      'di_504_9003_about.txt': 'This tank drives to the goal.',
      'LATE_anon_x7Gq2_9004_tank.asm': 5,
    },
    [
      'anon_x7Gq2 #anon_x7Gq2 late: 5',
      'bo #502 late: 0',
      'de_la_cruzcy #503: 3',
      'di #504: 4',
      'leeann #501: 2',
    ],
  ],
  ['Canvas, with one student', { 'ann_501_999_tank.asm': 1, 'ann_501_1000_other.asm': 2 }, ['ann #501: 2']],
  [
    'names that only look like Canvas',
    { 'lab_3_2027_ann.asm': 1, 'lab_3_2027_bob.asm': 2 },
    ['lab_3_2027_ann: 1', 'lab_3_2027_bob: 2'],
  ],
  [
    'the same, in folders',
    { 'Ann/lab_3_2027_tank.asm': 1, 'Bob/lab_3_2027_tank.asm': 2 },
    ['Ann: 1', 'Bob: 2'],
  ],
  [
    'Blackboard, with typed text, nothing, a _ in a name, and a last attempt in Word',
    {
      'Lab_1_a_lee_attempt_2027-01-04-09-15-00.txt': RECEIPT('Ann Lee (a_lee)', '<p>MOV_F</p><p>FIRE</p>'),
      'Lab_1_b_lee_attempt_2027-01-04-09-15-00.txt': RECEIPT('Bo (Bob) Lee (b_lee)'),
      'Lab_1_cy_attempt_2027-01-04-09-15-00_tank.asm': 1,
      'Lab_1_cy_attempt_2027-01-05-09-15-00_tank.docx': 'PK',
    },
    ['Ann Lee #a_lee: 2', 'Bo (Bob) Lee #b_lee: 0', 'cy #cy: 1'],
  ],
  [
    'Brightspace, with no folders, and with other dates',
    {
      '701-88 - Ann Lee-Ray - Dec 31, 2026 1159 PM - tank.asm': 1,
      '701-88 - Ann Lee-Ray - Jan 1, 2027 1205 AM - tank.asm': 2,
      '702-88 - Bo - Jan 1, 2027 1205 AM/tank.asm': 1,
      '702-88 - Bo - Jan 1, 2027 105 AM/a.asm': 3,
      '702-88 - Bo - Jan 2, 2027 105 AM/README.md': 'Sorry',
      '703-88 - Cy - 9 February 2027 0900/tank.asm': 4,
      '703-88 - Cy - 28 January 2027 2215/tank.asm': 1,
    },
    ['Ann Lee-Ray #701: 2', 'Bo #702: 3', 'Cy #703: 4'],
  ],
  [
    'Gradescope, with a pair, no id and a resubmission',
    {
      'submission_9/tank.asm': 1,
      'submission_10/tank.asm': 2,
      'submission_11/tank.asm': 3,
      'submission_12/tank.asm': 4,
      'submission_metadata.yml': `---
submission_9: {':submitters': [{':name': Ann, ':sid': 007}]}
submission_10:
  :submitters:
  - :name: Ann
    :sid: 007
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2027-01-04 09:15:00.000000000 Z
    time: *1
submission_11:
  :submitters:
  - :name: "Zo\\xEB"
    :sid:
  - :name: Bo
    :sid:
`,
    },
    ['Ann #007: 2', 'submission_12: 4', 'Zoë & Bo: 3'],
  ],
  [
    'Teams, with ten versions, another assignment, and work never handed in',
    {
      'Submitted files/Ann/Tanks/Version 9/tank.asm': 1,
      'Submitted files/Ann/Tanks/Version 10/tank.asm': 2,
      'Submitted files/Ann/Essay/Version 11/essay.docx': 'PK',
      'Working files/Bo/Tanks/tank.asm': 3,
    },
    ['Ann: 2', 'Bo: 0'],
  ],
  [
    'Blackboard, with no receipts and a _ in each name',
    {
      'Lab_1_ann_lee_attempt_2027-01-04-09-15-00_tank.asm': 1,
      'Lab_1_bob_lee_attempt_2027-01-05-09-15-00_tank.asm': 2,
    },
    ['ann_lee #ann_lee: 1', 'bob_lee #bob_lee: 2'],
  ],

  [
    'names that look like Canvas with one id',
    { 'lab_1_1001_ann.asm': 1, 'lab_1_1002_bob.asm': 2 },
    ['lab_1_1001_ann: 1', 'lab_1_1002_bob: 2'],
  ],
  [
    'the same, under a title of its own',
    { 'duel_1_1001_ann.asm': 1, 'duel_1_1002_bob.asm': 2 },
    ['duel_1_1001_ann: 1', 'duel_1_1002_bob: 2'],
  ],
  [
    'the same, with the names in front',
    { 'ann_1_1001_tank.asm': 1, 'bob_1_1002_tank.asm': 2 },
    ['ann_1_1001_tank: 1', 'bob_1_1002_tank: 2'],
  ],
  [
    'Brightspace, where only a later program replaces an earlier one, even a broken one',
    {
      '701-88 - Ann - Jan 9, 2027 1015 AM/tank.asm': 1,
      '701-88 - Ann - Jan 10, 2027 905 AM/notes.txt': 'Sorry it is late',
      '702-88 - Bo - Jan 9, 2027 1015 AM/tank.asm': 2,
      '702-88 - Bo - Jan 10, 2027 905 AM/report.pdf': '%PDF-',
      '703-88 - Cy - Jan 9, 2027 1015 AM/tank.asm': 3,
      '703-88 - Cy - Jan 10, 2027 905 AM/mine.asm': 'MOVF',
      '704-88 - Di - Jan 9, 2027 1015 AM/tank.txt': 4,
      '704-88 - Di - Jan 10, 2027 905 AM/tank.txt': 'MOVF',
    },
    ['Ann #701: 1', 'Bo #702: 2', 'Cy #703: 0', 'Di #704: 0'],
  ],
  [
    'Blackboard, with a comment as the last attempt',
    {
      'Lab_bo_attempt_2027-01-04-09-15-00.txt': RECEIPT('Bo Ray (bo)'),
      'Lab_bo_attempt_2027-01-04-09-15-00_tank.asm': 3,
      'Lab_bo_attempt_2027-01-05-09-15-00.txt': RECEIPT('Bo Ray (bo)', '<p>Did you get my file?</p>'),
    },
    ['Bo Ray #bo: 3'],
  ],
  [
    'Brightspace, with a dash in a name',
    { '9-8 - Bo Wu - Ray - Jan 1, 2027 900 AM/t.asm': 1, '10-8 - Cy - Jan 1, 2027 900 AM/t.asm': 2 },
    ['Bo Wu - Ray #9: 1', 'Cy #10: 2'],
  ],
];
