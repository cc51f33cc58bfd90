// A class's hand-ins, from files or pasted codes to the gradebook. Each run starts from a newly read exercise.
import assert from 'node:assert/strict';
import { complete } from '../../web/api/job.ts';
import { readExercise } from '../../web/classroom/exercises/read.ts';
import { fullMarks, gradebookCsv, markClass } from '../../web/classroom/teacher/gradebook.ts';
import { submissionsInFiles, submissionsInText } from '../../web/classroom/teacher/submissions.ts';
import { loadWords } from '../../web/classroom/teacher/words.ts';
import { pack } from '../../web/sharing/fragment.ts';
import { assignment, handInBy } from '../support/exercises/support.mjs';
import { figure, isWanted, table } from './support/table.mjs';
import { typical } from './support/timing.mjs';

const words = await loadWords('en');
const works = [
  ['iris-updates', 300],
  ['mistake-bound', 300],
  ['by-hand', 300],
  ['learning-rate', 300],
  ['learning-rate', 2000],
];

async function timeMarking(json, read, students) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    const book = complete(markClass(readExercise(json), await read()));
    gradebookCsv(words, book);
    times.push(performance.now() - start);
    assert.equal(book.results.filter(({ total }) => total === fullMarks(book.exercise)).length, students);
  }
  return `${figure(typical(times))} ms`;
}

const print = table('Marking a class', ['Assignment', 'Variants', 'Hand-ins', 'From files', 'From codes']);
for (const [name, students] of works) {
  if (!isWanted(name, String(students))) continue;
  const json = assignment(name);
  const exercise = readExercise(json);
  const handIns = Array.from({ length: students }, (_, student) => handInBy(exercise, `Student ${student}`));
  const files = handIns.map((handIn) => new File([JSON.stringify(handIn)], 'hand-in.json'));
  const codes = (await Promise.all(handIns.map(pack))).join('\n');
  const fromFiles = await timeMarking(json, () => submissionsInFiles(files), students);
  const fromCodes = await timeMarking(json, () => submissionsInText(codes, String), students);
  print([name, json.variants ? 'yes' : 'no', students, fromFiles, fromCodes]);
}
