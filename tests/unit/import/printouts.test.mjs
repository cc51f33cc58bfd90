// Data as it is copied from programs, consoles and tutorials.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, read } from '../../support/import/files.mjs';

const unnamed = 'Column 1,Column 2,Column 3';

for (const [name, text, names] of [
  ['labels first', 'labels = [0, 1, 0] / inputs = [[1.5, 2], [3, 4], [5, 6]]', 'inputs1,inputs2,labels'],
  ['transposed', 'X = np.array([[1.5, 3, 5], [2, 4, 6]]).T / y = np.array([[0, 1, 0]]).T', 'X1,X2,y'],
  ['longer weights', 'X = [[1.5, 2], [3, 4], [5, 6]]; y = [0, 1, 0]; w = [0, 0, 0, 0]', 'X1,X2,y'],
  ['captions', 'X: /  [[1.5 2] /  [3 4] /  [5 6]] / y: [0 1 0]', 'X1,X2,y'],
  ['a dictionary', "df = pd.DataFrame({'p': [1.5, 3, 5], 'q': [2, 4, 6], 'ill': [0, 1, 0]})", 'p,q,ill'],
  ['JSON', '{"X": [[1.5, 2], [3, 4], [5, 6]], "y": [0, 1, 0]}', 'X1,X2,y'],
  ['prompts', '>>> data = [[1.5, 2, 0], / ...  [3, 4, 1], / ...  [5, 6, 0]]', unnamed],
  ['printed pairs', '[1.5 2. ] 0 / [3. 4.] 1 / [5. 6.] 0', unnamed],
  ['arrows', '(1.5, 2) -> 0 / (3, 4) -> 1 / (5, 6) -> 0', unnamed],
  ['R vectors', 'p <- c(1.5, 3, 5) / q <- c(2, 4, 6) / y <- c(0, 1, 0)', 'p,q,y'],
  ['MATLAB', 'X = [1.5 2; 3 4; 5 6]; / y = [0; 1; 0];', 'X1,X2,y'],
  ['a tibble', '# A tibble: 3 × 3 /  p q kind /  <dbl> <dbl> <int> / 1 1.5 2 0 / 2 3 4 1 / 3 5 6 0', 'p,q,kind'],
  [
    'shuffled pandas rows',
    '    p (cm)  q (cm)  c / 73  1.5  2  0 / 18  3  4  1 / 40  5  6  0 /  / [3 rows x 3 columns]',
    'p (cm),q (cm),c',
  ],
  ['Markdown marks', '| **p** | `q` | c | / |-|-|-| / | 1.5 | 2 | 0 | / | 3 | 4 | **1** | / | 5 | 6 | 0 |', 'p,q,c'],
])
  test(name, async () => {
    const { X, y, featureNames, labelName } = await read(text);
    assert.deepEqual([X.flat(), y, `${featureNames},${labelName}`], [[1.5, 2, 3, 4, 5, 6], [0, 1, 0], names]);
  });

test('too few or too many labels are refused, so that no feature becomes the label', async () => {
  for (const y of ['[0, 1]', '[0, 1, 1, 0]', '[0] * 2 + [1]'])
    await assertRefused(read(`X = [[2, 0], [3, 1], [5, 1]] / y = ${y}`), 'unequalLists', 'list y', '3 rows');
});

test('records are refused below other code too', () =>
  assertRefused(read("import json / data = [{'p': 1, 'y': 0}, {'y': 1, 'p': 3}]"), 'otherFormat', 'JSON'));

test('rows that pandas did not print are pointed out', async () => {
  const { y, notices } = await read('  p  q  c / 0  1.5  2  0 / 1  3  4  1 / ..  ...  ...  ... / 149  5  6  0');
  assert.deepEqual([y, notices.map(({ code, params }) => [code, ...params])], [[0, 1, 0], [['shortened', 4]]]);
});

test('a table whose lines start with amounts in brackets is no list', async () =>
  assert.deepEqual((await read('(1,5);2;u / 3,5;4;v / (5,5);6;u')).X.flat(), [-1.5, 2, 3.5, 4, -5.5, 6]));
