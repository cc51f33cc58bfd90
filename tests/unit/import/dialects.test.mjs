import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, read } from '../../support/import/files.mjs';

const X = [
  [1.5, 2],
  [3, 4.25],
  [-5, 6],
];
const y = ['a', 'b', 'a'];
const body = '1.5,2,a / 3,4.25,b / -5,6,a';
const table = `p,q,kind / ${body}`;

const withHeader = {
  plain: table,
  'byte-order mark': `\ufeff${table}`,
  'mixed line ends': 'p,q,kind\r\n1.5,2,a\r3,4.25,b\n-5,6,a\r\n',
  title: `My data /  / ${table}`,
  'title with commas and a number': `Spring term, group 2, 2024 / ${table}`,
  'title above spaces': 'Sizes of my leaves / p q kind / 1.5 2 a / 3 4.25 b / -5 6 a',
  'title with quotes': `"Iris" and others / ${table}`,
  'padded title': `My data,, / ,, / ${table}`,
  'details above': `Samples,3 / Author,someone / ${table}`,
  comments: '# a, "b / p,q,kind / 1.5,2,a / # note / 3,4.25,b / // more / -5,6,a',
  'header in a comment': `# p,q,kind / ${body}`,
  'header in a comment, with spaces': '# p q kind / 1.5 2 a / 3 4.25 b / -5 6 a',
  'group names': `Sizes,, / ${table}`,
  'full row of group names': `Sizes,Sizes,About / ${table}`,
  'sep line': 'sep=; / p;q;kind / 1.5;2;a / 3;4.25;b / -5;6;a',
  'code fence': `\`\`\`csv / ${table} / \`\`\``,
  'blank rows': 'p,q,kind /  / 1.5,2,a /    / 3,4.25,b / ,, / -5,6,a / ,,',
  'trailing separators': 'p,q,kind, / 1.5,2,a, / 3,4.25,b, / -5,6,a,',
  'trailing separators in the data only': 'p,q,kind / 1.5,2,a, / 3,4.25,b, / -5,6,a,',
  'one trailing separator': 'p,q,kind / 1.5,2,a / 3,4.25,b,, / -5,6,a',
  'quotes and spaces': ' "p", "q" , "kind" / "1.5", 2 , "a" / 3,"4.25", b / -5,6,"a"',
  'decimal commas': 'p;q;kind / 1,5;2;a / 3;4,25;b / -5;6;a',
  'quoted decimal commas': 'p,q,kind / "1,5",2,a / 3,"4,25",b / -5,6,a',
  'decimal commas and tabs': 'p\tq\tkind / 1,5\t2\ta / 3\t4,25\tb / -5\t6\ta',
  aligned: '   p     q  kind /  1.5  2     a /  3    4.25  b / -5\t6     a  ',
  'full width': 'p，q，kind / １．５，２，a / ３，４．２５，b / －５，６，a',
  exponents: 'p,q,kind / 15e-1,2E0,a / +3.,.425E+01,b / −5,6,a',
  accounting: 'p,q,kind / $1.50,2,a / $3.00,4.25,b / ($5.00),6,a',
  'R row names': '"p" "q" "kind" / "1" 1.5 2 "a" / "2" 3 4.25 "b" / "3" -5 6 "a"',
  'pandas index': ',p,q,kind / 7,1.5,2,a / 0,3,4.25,b / 4,-5,6,a',
  'optional remarks': 'p,q,kind,remark / 1.5,2,a / 3,4.25,b,check this / -5,6,a',
};
for (const [name, text] of Object.entries(withHeader))
  test(`with a header: ${name}`, async () => {
    const { ignored: _ignored, notices: _notices, ...data } = await read(text);
    assert.deepEqual(data, { X, y, featureNames: ['p', 'q'], labelName: 'kind', skipped: [] });
  });

const headerless = {
  plain: body,
  'byte-order mark': `\ufeff${body}`,
  title: `My data / ${body}`,
  'title with a comma': `My data, spring term / ${body}`,
  'title above spaces': 'Data / 1.5 2 a / 3 4.25 b / -5 6 a',
  'comment above spaces': '# some test data / 1.5 2 a / 3 4.25 b / -5 6 a',
  'decimal commas': '1,5;2,0;a / 3,0;4,25;b / -5,0;6,0;a',
  'decimal commas and spaces': '1,5 2,0 a / 3,0 4,25 b / -5,0 6,0 a',
  'doubled tabs': '1.5\t2\ta / 3\t\t4.25\tb / -5\t6\t\ta',
  'label first': 'a,1.5,2 / b,3,4.25 / a,-5,6',
  addresses: '12 High St,1.5,2,a / 7 Low St,3,4.25,b / 9 Mid St,-5,6,a',
};
for (const [name, text] of Object.entries(headerless))
  test(`without a header: ${name}`, async () => {
    const data = await read(text);
    assert.deepEqual([data.X, data.y, data.skipped], [X, y, []]);
    assert.match(data.labelName, /^Column \d$/);
  });

test('the first row is never lost unseen', async () => {
  assert.deepEqual((await read('1,2,c / 3,4,b / 5,6,b / 7,9,b / 2,2,b')).y, ['c', 'b', 'b', 'b', 'b']);
  for (const first of [
    'NA,2,a',
    '?,?,a',
    ',,a',
    '1.5,2,',
    '1.5x,2,a',
    'about 1,2,c',
    '1.5cm,2cm,a',
    '?,?,c',
    '1.5,2',
  ]) {
    const data = await read(`${first} / ${body}`);
    assert.deepEqual([data.X, data.skipped.map(({ line }) => line)], [X, [1]], first);
  }
});

test('a long run of gaps at the top loses neither the header nor a row', async () => {
  const gaps = 'NA,2,a / '.repeat(110);
  assert.deepEqual((await read(`p,q,kind / ${gaps}${body}`)).featureNames, ['p', 'q']);
  assert.equal((await read(gaps + body, { features: [0, 1] })).skipped.length, 110);
});

test('names that are numbers', async () => {
  for (const header of ['0,1,2', '0,1,target', '2019,2020,class', '400.5,401.5,class'])
    assert.deepEqual((await read(`${header} / ${body}`)).X, X, header);
  const years = `2019,2020,town / ${body} / 2,2,b`;
  await assertRefused(read(years), 'ambiguousHeader', 'Line 1');
  await assertRefused(read('0,1,2 / 0.5,1.5,0 / 2.5,3.1,1 / 0.2,0.7,0 / 4.5,2.2,1'), 'ambiguousHeader');
  assert.deepEqual((await read(years, { header: true })).featureNames, ['2019', '2020']);
  assert.equal((await read(years, { header: false })).y[0], 'town');
});

test('one feature with decimal commas, and spaces before the label', async () => {
  assert.deepEqual((await read('0,5 cat / 1,25 dog')).X, [[0.5], [1.25]]);
});

test('names with spaces in aligned columns', async () => {
  const data = await read(
    'leaf length  leaf width  kind / 1.5          2           red oak / 3            4           ash',
  );
  assert.deepEqual(
    [data.featureNames, data.y],
    [
      ['leaf length', 'leaf width'],
      ['red oak', 'ash'],
    ],
  );
});

test('labels that start like comments', async () => {
  assert.deepEqual((await read('#f00,1,2 / #00f,3,4 / #f00,5,7')).y, ['#f00', '#00f', '#f00']);
  assert.deepEqual((await read('#,p,q,kind / 4,1,2,a / 9,3,4,b')).featureNames, ['p', 'q']);
  assert.deepEqual(
    (await read(`${table} / #7,8,b`)).skipped.map(({ code }) => code),
    ['comment'],
  );
});

test('thousands separators', async () => {
  const rows = [
    [1234.5, 2000],
    [12, 1234567],
  ];
  for (const text of [
    '"1,234.5","2,000",a / 12,"1,234,567",b',
    '1.234,5;2.000;a / 12;1.234.567;b',
    '1\u202f234,5;2\u00a0000;a / 12;1 234 567;b',
    "1'234.5;2'000;a / 12;1'234'567;b",
  ])
    assert.deepEqual((await read(text)).X, rows, text);
  assert.deepEqual((await read('Breite;Hoehe;Art / 1,5;,25;a / 3;2,75;b')).X, [
    [1.5, 0.25],
    [3, 2.75],
  ]);
  assert.deepEqual((await read('1,5;3.750;a / 2,5;4.100;b')).X, [
    [1.5, 3750],
    [2.5, 4100],
  ]);
});

test('a number with two meanings is refused, or its reading is announced', async () => {
  await assertRefused(read('1,234\t5\ta / 2,500\t7\tb'), 'ambiguousNumber', '1,234', 'line 1');
  await assertRefused(read('1.234;5;a / 850;7;b'), 'ambiguousNumber');
  await assertRefused(read('1.5;5;a / 2,5;7;b'), 'mixedDecimals', 'line 1', 'line 2');
  assert.equal((await read('1.234;5;a / 850;7;b', { decimal: ',' })).X[0][0], 1234);
  assert.equal((await read('1.234;5;a / 850;7;b', { decimal: '.' })).X[0][0], 1.234);
  const { X, notices } = await read('"1,234",5,a / 850,7,b');
  assert.deepEqual([X[0][0], notices[0].code], [1234, 'assumedDecimal']);
});

test('percentages are fractions, and it says so', async () => {
  const { X, notices } = await read('85%,1,a / 7.1%,5,b');
  assert.deepEqual(
    [X, notices[0].code],
    [
      [
        [0.85, 1],
        [0.071, 5],
      ],
      'percentages',
    ],
  );
});

test('what only resembles a number is not one', async () => {
  for (const cell of ['0x10', '10²', '1/2', '1-2', '1 2', '1.2.3', '12:30', 'Infinity', '1e', '1_000', '<5', '5 kg']) {
    const { skipped } = await read(`${table} / ${cell},1,b`);
    assert.deepEqual(
      skipped.map(({ line, code }) => [line, code]),
      [[5, 'notNumber']],
      cell,
    );
  }
});

test('cells that may be in the wrong column are never read', async () => {
  await assertRefused(read(`${table} / 1,5,2,b`), 'longRow', 'Line 5');
  await assertRefused(read('p,q,kind / 1,5,2,5,a / 3,5,4,5,b'), 'shortHeader');
  await assertRefused(read('p,q,kind / 1,5,2,a / 3,5,4,b / 7,1,4,b'), 'shortHeader');
  await assertRefused(read('p q label / 1.5 2 big cat / 3.5 4 small cat'), 'shortHeader');
  await assertRefused(read(`${table} / 1,2,"b / 3,4,a`), 'badQuote', 'line 5');
  assert.equal((await read('p,q,class,year / 1,2,0,2001 / 3,1,2002 / 5,6,1,2003')).skipped[0].code, 'shortRow');
});

test('rows with gaps are listed by their line in the file', async () => {
  const { y, skipped } = await read(
    'p,q,kind,note / 1,2,a,"two\nlines" /  / NA,2,a, / 3,,b, / 4,5,?, / 6,7,b,NA / -,1,a, / #DIV/0!,1,a,',
  );
  assert.deepEqual(y, ['a', 'b']);
  assert.deepEqual(
    skipped.map(({ line, code, params }) => [line, code, ...params]),
    [
      [5, 'gap', 'p'],
      [6, 'gap', 'q'],
      [7, 'gap', 'kind'],
      [9, 'gap', 'p'],
      [10, 'gap', 'p'],
    ],
  );
});

test('a row of units is not the header', async () => {
  assert.deepEqual((await read(`p,q,who / cm,mm,text / ${body}`)).featureNames, ['p', 'q']);
});

test('units, totals and footnotes are left out and listed', async () => {
  const data = await read(
    'kind,p,q / ,cm,cm / a,1.5,2 / b,3,4.25 / a,-5,6 / Total,-0.5,12.25 / Mean,-0.17,4.08 / Source: a survey',
  );
  assert.deepEqual([data.X, data.y, data.skipped.map(({ line }) => line)], [X, y, [2, 6, 7, 8]]);
  assert.equal((await read('1,2,good / 3,4,average / 5,7,good / 2,2,average')).y.length, 4);
});

test('quoted line ends survive the cut into chunks', async () => {
  const rows = Array.from({ length: 3000 }, (_, i) => `${i / 2},"a\r\n""b"",\r\nc",${i % 2 ? 'u' : 'v'}`);
  const { X, skipped } = await read(`p,note,label\r\n${rows.join('\r\n')}\r\n?,,u`);
  assert.deepEqual([X, skipped[0].line], [rows.map((_, i) => [i / 2]), 9002]);
});

const pupils = (row) =>
  Array.from({ length: 12 }, (_, i) => row(1.5 + ((i * 7) % 5), 10 + ((i * 5) % 7), i % 2 ? 'b' : 'a', i));

test('totals are left out wherever they stand, and whatever they are called', async () => {
  const rows = pupils((p, q, kind) => `${kind},${p},${q}`);
  const clean = await read(['kind,p,q', ...rows].join('\n'));
  const sums = [0, 1].map((j) => clean.X.reduce((sum, x) => sum + x[j], 0));
  const closing = [
    'Mittelwert',
    'Std. Dev.',
    'Class average',
    '最高点',
    '반 평균',
    'Gesamtergebnis',
    '合　計',
    '集計',
    '총합계',
    '합 계',
    'Total (n=12):',
  ];
  for (const lines of [
    ...closing.map((caption) => [...rows, `${caption},7,7`]),
    [...rows, `Tous,${sums}`],
    ['합계,7,7', ...rows],
    [...rows.toSpliced(6, 0, 'a Total,7,7'), 'b Total,7,7', 'Grand Total,14,14'],
    rows.toSpliced(9, 0, '小計,7,7').toSpliced(3, 0, '小計,7,7'),
  ]) {
    const { X, y, skipped } = await read(['kind,p,q', ...lines].join('\n'));
    assert.deepEqual([X, y], [clean.X, clean.y], lines.join());
    assert.deepEqual(
      skipped.map(({ code }) => code),
      Array(lines.length - 12).fill('summaryRow'),
    );
  }
  const bare = await read(['p,q,passed', ...pupils((p, q, _, i) => [p, q, i % 2]), `${sums},6`].join('\n'));
  assert.deepEqual(bare.X, clean.X);
});

test('a second table and a sum beside the header are no data, but a repeated header ends nothing', async () => {
  const rows = pupils((p, q, kind) => `${kind},${p},${q}`);
  const below = (header) => read(['kind,p,q', ...rows, ',,', header, 'a,3,13', 'b,4,14'].join('\n'));
  const { y, skipped } = await below('kind,mean p,mean q');
  assert.deepEqual([y.length, skipped.map(({ line }) => line)], [12, [15, 16, 17]]);
  for (const line of ['kind,p,q', 'a,absent,absent']) assert.equal((await below(line)).y.length, 14);
  const beside = await read(['kind,p,q,,Mean,3.3', ...rows.map((row, i) => row + (i ? ',,,' : ',,SD,2'))].join('\n'));
  assert.deepEqual([beside.featureNames, beside.y.length], [['p', 'q'], 12]);
});

const measured = pupils((p, q, kind, i) => [kind, p + i / 8, q + (i * i) / 50]);
const meanRows = ['a', 'b'].map((kind) => {
  const own = measured.filter((row) => row[0] === kind);
  return `${kind},${[1, 2].map((j) => (own.reduce((sum, row) => sum + row[j], 0) / own.length).toFixed(2))}`;
});

test('statistics that bear the names of the classes are left out, and listed', async () => {
  const other = ['a,1,2', 'b,2,1'];
  const captions = [
    'Means',
    'Medians,,',
    ',Class averages,',
    'Standard deviations by kind:',
    '# Summary',
    'Totals,p,q',
  ];
  for (const lines of [
    ...[...captions, 'Mittelwerte', '種類別の平均', '종류별 평균'].map((caption) => [...measured, caption, ...other]),
    [...measured, '', 'Means', '', 'kind,p,q', ...other, 'All,2,2', '', 'SD', ...other, 'Source: a survey'],
    [...measured, 'Means', ...other].map((line) => `${line}\n`),
  ]) {
    const { X, y, skipped } = await read(['kind,p,q', ...lines].join('\n'));
    assert.deepEqual(
      X.map((x, row) => [y[row], ...x]),
      measured,
      lines.join(' / '),
    );
    const left = lines.filter((line) => /\d/.test(line)).length - measured.length;
    assert.equal(skipped.filter(({ code }) => code === 'summaryRow').length, left, lines.join(' / '));
  }
});

test('one row for each class, set apart, is read as data with the offer to leave it out', async () => {
  for (const lines of [
    ['Means', ...meanRows, '', ...measured],
    [...measured, 'Moyennes', ...meanRows],
    [...measured, '', ...meanRows],
  ]) {
    const text = ['kind,p,q', ...lines].join('\n');
    const { y, notices } = await read(text);
    assert.deepEqual([y.length, notices.map(({ code }) => code)], [14, ['rowsApart']], text);
    assert.deepEqual(
      (await read(text, notices[0].alternative)).X,
      measured.map((row) => row.slice(1)),
      text,
    );
  }
});

test('rows below a caption that speaks of statistics can be kept, and the next caption ends them', async () => {
  const text = ['kind,p,q', ...measured, 'Means of three readings', 'a,1,2', 'b,2,1', 'Tuesday', 'a,2,2'].join('\n');
  const { y, skipped } = await read(text);
  const keep = skipped.filter(({ guessed }) => guessed).map(({ line }) => line);
  assert.deepEqual([y.length, keep, (await read(text, { keep })).y.length], [13, [15, 16], 15]);
});

test('rows below any other caption are data', async () => {
  const alike = pupils((_p, _q, kind) => (kind === 'a' ? 'a,1.125,3.375' : 'b,2.625,0.875'));
  for (const lines of [
    [...measured, 'Added on Tuesday', 'a,1,2', 'b,2,1'],
    [...measured, 'kind,mean p,q', 'a,1,2', 'b,2,1'],
    ['Totals omitted', 'a,1,2', 'b,2,1'],
    ['a,1,1', 'a,3,3', 'a,1,3', 'a,3,1', 'b,5,5', 'b,7,7', 'b,5,7', 'b,7,5', '', 'a,2,2', 'b,6,6'],
    alike,
  ]) {
    const { y } = await read(['kind,mean p,q', ...lines].join('\n'));
    assert.equal(y.length, lines.filter((line) => /\d/.test(line)).length, lines.join(' / '));
  }
});

test('rows that only resemble totals are data', async () => {
  for (const lines of [
    ['name,p,q,kind', ...pupils((...cells) => `pupil${cells.pop()},${cells}`), 'Max,2.25,12,a'],
    ['p,q,kind,note', ...pupils((p, q, kind) => `${p},${q},${kind},`), '2,12,a,missed two in total'],
    ['p,q,eclipse', ...pupils((p, q, kind) => [p, q, kind === 'a' ? 'partial' : 'total'])],
    ['p,q,and', '0,0,no', '0,0,no', '0,0,no', '0,1,no', '1,0,no', '1,1,yes'],
  ])
    assert.equal((await read(lines.join('\n'))).y.length, lines.length - 1, lines[0]);
});

test('spaces within pasted cells, and tables printed by R, keep their names', async () => {
  for (const [header, row] of [
    ['Timestamp\tp\tq\tDid you pass?', (p, q, kind, i) => `3/${i + 1}/2024 10:00:00\t${p}\t${q}\t${kind}`],
    ['Timestamp\tp\tq\tkind', (p, q, kind, i) => `2024. 3. ${i + 1} 오후 1:00:00\t${p}\t${q}\t${kind}`],
    ['Rows\t12\nWhen\tp\tq\tkind', (p, q, kind, i) => `2024-03-1${i % 9} 10:00\t${p}\t${q}\t${kind}`],
    ['Age\tp\tq\tkind', (p, q, kind, i) => `${20 + i} years\t${p}\t${q}\t${kind}`],
    ['     p q kind', (p, q, kind, i) => `${i + 1}   ${p}   ${q}   ${kind}`],
  ]) {
    const { featureNames, X, notices } = await read([header, ...pupils(row)].join('\n'));
    if (header.includes('\n')) assert.equal(notices.pop().code, 'titleLines');
    assert.deepEqual([featureNames, X, notices], [['p', 'q'], pupils((p, q) => [p, q]), []], header);
  }
});

test('a yen or won sign that was saved as a backslash is a currency sign', async () => {
  assert.deepEqual((await read('p,q,kind / "\\1,200 ",1.5,a / -\\300,2,b')).X, [
    [1200, 1.5],
    [-300, 2],
  ]);
});
