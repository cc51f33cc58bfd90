import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  chooseData,
  expectAccessible,
  expectStatus,
  expectText,
  experimentOf,
  labOf,
  openView,
  press,
  runOf,
  useBrowser,
} from '../../support/browser.mjs';
import { sample, workbook } from '../../support/import/files.mjs';
import { drop, largeTable, open, panelOf, paste } from '../../support/import/page.mjs';

const site = useBrowser();
const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };
const pets = 'height,weight,animal\n2,1,cat\n3,1.5,cat\n6,4,dog\n7,5,dog\n';
const cells = pets.replaceAll(',', '\t');
const dataOf = async (page) => (await experimentOf(page)).data;
const tick = (page, name) => page.getByRole('checkbox', { name, exact: true }).click();
const expectRows = (page, pattern) => expectText(panelOf(page).locator('.title'), pattern);
const cannotUndo = async (page) => (await page.getByRole('button', { name: 'Undo', disabled: false }).count()) === 0;

test('the Data menu leads to a file picker, and the regions appear beside the preview', async () => {
  const page = await site.open();
  await runOf(page);
  await chooseData(page, 'Open your own data…');
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file…' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Choose a file…');
  await (await picker).setFiles({ name: 'pets.csv', mimeType: 'text/csv', buffer: Buffer.from(pets) });
  await expectRows(page, /pets.csv 4 rows, 2 classes/);
  await expectStatus(page, /4 points/);
  const { X, y, featureNames } = await dataOf(page);
  assert.deepEqual([X[1], y[2], featureNames], [[3, 1.5], 'dog', ['height', 'weight']]);
  const [figure, preview] = await Promise.all(
    ['[part=figure]', '.import table'].map((s) => page.locator(s).boundingBox()),
  );
  assert.ok(figure.x + figure.width <= preview.x && preview.y + preview.height < 768);
  await expectAccessible(page);
  await press(page, 'Done');
  await expectText(panelOf(page), /Boundary/);
});

test('on our own page, cells may be pasted and files dropped anywhere', async () => {
  const page = await site.open('index.html', clipboard);
  await runOf(page);
  await paste(page, cells);
  await expectRows(page, /Pasted cells 4 rows/);
  assert.ok(await drop(page.locator('h1'), `${pets}8,6,dog`));
  await expectRows(page, /table.csv 5 rows/);
});

test('the text area reads a paste at once, and keeps a faulty one for mending', async () => {
  const page = await site.open('index.html', clipboard);
  await runOf(page);
  await chooseData(page, 'Open your own data…');
  await page.locator('textarea').focus();
  await paste(page, 'x,y,class\n1,2,a\n3,4,a');
  await expectText(panelOf(page).getByRole('alert'), /only one class/);
  await page.locator('textarea').fill(`${await page.locator('textarea').inputValue()}\n5,6,b`);
  await press(page, 'Read these cells');
  await expectRows(page, /3 rows, 2 classes/);
});

test('a host page keeps its own drops and pastes', async () => {
  const page = await site.openHost(
    '<textarea></textarea><button>Host</button><perceptron-lab></perceptron-lab>',
    clipboard,
  );
  await runOf(page);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('paste', (event) => window.heard.push(event.defaultPrevented));
  });
  assert.equal(await drop(page.locator('h1'), pets), false);
  for (const field of [page.locator('main > textarea'), page.locator('main > button'), page.getByLabel('Epochs')]) {
    await field.focus();
    await paste(page, cells);
  }
  assert.deepEqual(await page.evaluate(() => window.heard), [false, false, false]);
  assert.equal(await page.locator('main > textarea').inputValue(), cells);
  assert.equal((await dataOf(page)).name, 'iris');

  await page.getByRole('button', { name: 'Play' }).focus();
  await paste(page, cells);
  await expectRows(page, /Pasted cells 4 rows/);
});

for (const attributes of ['lock="data"', 'lock="all"', 'show="figure status"'])
  test(`an element with ${attributes} takes no data`, async () => {
    const page = await site.openHost(`<perceptron-lab ${attributes}></perceptron-lab>`);
    assert.equal(await drop(page.locator('[part=figure]'), pets), false);
  });

test('an element that shows the Data menu and no panel has a preview all the same, and keeps its locks', async () => {
  const page = await site.openHost('<perceptron-lab show="data" lock="standardize"></perceptron-lab>');
  const panel = await open(page, 'x,y,class\n1,4000,a\n2,9000,b');
  assert.doesNotMatch(await panel.innerText(), /Standardize/);
  await press(page, 'Done');
  await panel.waitFor({ state: 'detached' });
});

test('an import and all its corrections are one undo step', async () => {
  const page = await site.open();
  await runOf(page);
  const before = await experimentOf(page);
  const panel = await open(
    page,
    'Survey\n\nid;a;b;c;group;kind\n1;1,5;2;3;p;Cat\n2;2,5;1;4;q;cat \n3;4;7;1;p;Cat\n4;5;6;2;q;dog\n',
  );
  await choose(panel, 'Label column', 'kind');
  await expectText(panel, /"Cat", "cat " were merged into "Cat"/);
  await expectText(panel, /Columns left out: id, group.*id: It holds ids/s);
  await choose(panel, 'Vertical axis', 'c');
  await tick(panel, 'Train on id');
  await expectText(panel, /Columns left out: group/);
  const imported = await dataOf(page);
  assert.deepEqual(
    [imported.featureNames, imported.X[0], imported.y],
    [
      ['id', 'a', 'c'],
      [1, 1.5, 3],
      ['Cat', 'Cat', 'Cat', 'dog'],
    ],
  );

  await press(page, 'Undo');
  assert.deepEqual(await experimentOf(page), before);
  assert.ok(await cannotUndo(page));
  await expectText(panel, /Boundary/);
  await press(page, 'Redo');
  assert.deepEqual(await dataOf(page), imported);
  await openView(page, 'Data');
  await press(page, 'How the file was read');
  await expectRows(page, /table.csv 4 rows/);
});

test('the header, the decimal mark, the delimiter and the sheet can each be corrected', async () => {
  const page = await site.open();
  const panel = await open(page, '1,250;2;a\n3,500;4;b\n5,750;6;a\n');
  assert.deepEqual((await dataOf(page)).X[0], [1.25, 2]);
  await choose(panel, 'Decimal mark', 'Point');
  await page.waitForFunction(() => document.querySelector('perceptron-lab').experiment.data.X[0][0] === 1250);
  await tick(panel, 'The first row is a header');
  await expectRows(page, /2 rows/);
  const good = await dataOf(page);
  await choose(panel, 'Delimiter', 'Tab');
  await expectText(panel.getByRole('alert'), /delimiter/);
  assert.deepEqual(await dataOf(page), good);
  await choose(panel, 'Delimiter', 'Semicolon');
  await expectRows(page, /2 rows/);

  const sheet = (n) => [['x', 'y', 'class'], ...Array.from({ length: n }, (_, i) => [i / 7, i / 3, 'ab'[i % 2]])];
  await open(page, workbook({ Spring: sheet(12), Autumn: sheet(5) }), 'book.xlsx');
  await expectRows(page, /12 rows/);
  await choose(panel, 'Sheet', 'Autumn');
  await expectRows(page, /5 rows/);
});

test('an ambiguous file asks its question, and one click answers it', async () => {
  const page = await site.open();
  const panel = await open(page, 'x;y;class\n1.234;2.345;a\n3.456;4.567;b');
  await expectText(panel.getByRole('alert'), /ambiguous/);
  await press(panel, 'Decimal mark: Comma');
  await expectRows(page, /2 rows/);
  assert.deepEqual((await dataOf(page)).X[0], [1234, 2345]);
});

for (const [encoding, bytes, names, labels] of [
  [
    'Shift_JIS',
    Buffer.from('906792b72c91cc8f642c8eed97de0d0a32342c342c944c0d0a35382c32372c8ca287400d0a', 'hex'),
    ['身長', '体重'],
    ['猫', '犬①'],
  ],
  // Neither label can be written in EUC-KR without the extensions of CP949.
  [
    'CP949 (EUC-KR)',
    Buffer.from('c5b02cb9abb0d42cc1beb7f90d0a32342c342c8c63bee40d0a35382c32372cc164c0da0d0a', 'hex'),
    ['키', '무게'],
    ['똠얌', '햏자'],
  ],
  [
    'UTF-16',
    Buffer.from('\ufeff身長\t무게\tclass\r\n24\t4\t猫\r\n58\t27\t개\r\n', 'utf16le'),
    ['身長', '무게'],
    ['猫', '개'],
  ],
])
  test(`${encoding} is offered, and nothing garbled shows first`, async () => {
    const page = await site.open();
    const panel = await open(page, bytes);
    await expectText(panel.getByRole('alert'), /not UTF-8/);
    assert.equal(await panel.locator('table').count(), 0);
    assert.equal((await dataOf(page)).name, 'iris');
    await press(panel, encoding);
    await expectRows(page, /2 rows/);
    const { featureNames, y } = await dataOf(page);
    assert.deepEqual([featureNames, y], [names, labels]);
  });

test('a gap costs a row only while its column is chosen, and edits survive the choice', async () => {
  const page = await site.open();
  await open(page, 'a,b,c,class\n1,2,NA,p\n2,1,5,p\n5,6,?,q\n6,5,7,q\n7,8,9,\n1.5,3,4,p\n2,2,3,p\n');
  await expectRows(page, /6 rows/);
  const points = await openView(page, 'Points');
  await press(points, 'Delete row 2');
  const panel = await openView(page, 'Data');
  await expectText(panel, /1 row left out.*Line 6: A value is missing in column "class"/s);
  await choose(panel, 'Vertical axis', 'c');
  await expectText(panel, /3 rows left out.*Line 2: There is no number in column "c".*Line 4:.*Line 6:/s);
  assert.deepEqual((await dataOf(page)).X, [
    [6, 7],
    [1.5, 4],
    [2, 3],
  ]);
  await choose(panel, 'Vertical axis', 'b');
  assert.equal((await dataOf(page)).X.length, 5);
});

test('the first pair passes over a constant column and one that is mostly gaps', async () => {
  const page = await site.open();
  await open(page, 'same,rare,a,b,class\n5,,1.5,2,p\n5,1.5,2.5,1,p\n5,,5.5,6,q\n5,2.5,6.5,5,q');
  assert.deepEqual((await dataOf(page)).featureNames, ['a', 'b']);
});

test('of more than ten classes two are taken, and all of them are refused by name', async () => {
  const page = await site.open();
  const rows = [...'abcdefghijklkkff'].map((label, i) => `${i / 3},${i % 5}.5,${label}`);
  const panel = await open(page, `x,y,class\n${rows.join('\n')}`);
  await expectText(panel, /12 classes, and the limit is 10/);
  assert.deepEqual((await dataOf(page)).classes, ['f', 'k']);
  await tick(panel, 'All 12 classes');
  await expectText(page.getByRole('alert'), /classes.*10/);
  assert.deepEqual((await dataOf(page)).classes, ['f', 'k']);
  await choose(panel, 'First class', 'All the rest');
  await expectRows(page, /16 rows, 2 classes/);
});

test('more features bring a histogram of the net input, and badly scaled ones the offer to standardize', async () => {
  const page = await site.open();
  const panel = await open(page, 'a,b,mass,class\n1,1,1000,p\n2,3,1500,p\n1,1,9000,q\n2,3,8000,q');
  const [histogram, offer] = [
    page.locator('[data-name=net-inputs]'),
    panel.getByRole('button', { name: /Standardize/ }),
  ];
  assert.deepEqual([await histogram.count(), await offer.count()], [0, 0]);
  await tick(panel, 'Train on mass');
  await offer.click();
  await expectStatus(page, /All 4 points/);
  const description = (await histogram.getAttribute('aria-label')).replaceAll('−', '-');
  const [, lowEnd, highStart] = description.match(/p from \S+ to (\S+), q from (\S+) to/);
  assert.ok(Number(lowEnd) <= 0 && Number(highStart) >= 0, description);
  const { y, height } = await histogram.boundingBox();
  assert.ok(y + height < 768);
  await expectAccessible(page);
});

test('the preview has one set of ticks, and it is what is trained', async () => {
  const page = await site.open();
  const names = Array.from({ length: 64 }, (_, j) => `p${j}`);
  const rows = Array.from({ length: 8 }, (_, i) => [
    ...names.map((_, j) => (((i + 1) * (j + 7)) % 13) + 0.5),
    'uv'[i % 2],
  ]);
  const panel = await open(page, [[...names, 'class'], ...rows].join('\n'));
  async function expectTrained(expected) {
    await expectText(panel, new RegExp(`trained on: ${expected.length} of 64`));
    const ticked = await panel.locator('th:has(:checked)').allInnerTexts();
    assert.deepEqual(
      [ticked.map((name) => name.trim()), (await dataOf(page)).featureNames.toSorted()],
      [expected, expected.toSorted()],
    );
  }
  await expectTrained(['p0', 'p1']);
  assert.equal(await panel.getByText('Train on more').count(), 0);
  await tick(panel, 'Train on p2');
  await tick(panel, 'Train on p0');
  await expectTrained(['p1', 'p2']);
  await choose(panel, 'Vertical axis', 'p3');
  await expectTrained(['p2', 'p3']);
  await tick(panel, 'Train on p2');
  await expectTrained(['p3']);
  await tick(panel, 'Train on all 64 columns');
  await expectTrained(names);
  assert.equal(Object.keys((await runOf(page)).weights).length, 64);
});

test('one click overrules a guess, and another restores it', async () => {
  const page = await site.open();
  const panel = await open(page, sample('hidden-rows.xlsx'), 'hidden-rows.xlsx');
  await expectText(panel, /20 rows.*hidden in the sheet were read too: 8/s);
  await expectAccessible(page);
  await press(panel, 'Leave them out');
  await expectRows(page, /12 rows/);
  await panel.getByText('8 rows left out').click();
  await press(panel, 'Keep line 14');
  await expectRows(page, /13 rows/);
  await press(panel, 'Restore them');
  await expectRows(page, /20 rows/);

  await open(page, 'p,q,rating\n1,2,Good\n5,1,Poor\n2,3,Good\n4,4,Average');
  await expectText(panel, /Line 5 was left out/);
  await press(panel, 'Keep the row');
  await expectRows(page, /4 rows, 3 classes/);

  await open(page, 'p,q,region\n1,2,NA\n5,1,EMEA\n2,3,NA\n4,4,EMEA', 'regions.csv');
  await expectText(panel.getByRole('alert'), /only one class/);
  await press(panel, 'Keep the rows');
  await expectRows(page, /4 rows, 2 classes/);

  await open(page, sample('label-in-middle.csv'), 'loans.csv');
  await press(panel, 'Make it the label');
  await expectText(panel, /default \(label\)/);
  assert.deepEqual((await dataOf(page)).y, [0, 1, 0, 1, 0, 1]);
});

test('a file that fails leaves the experiment as it was, and says why', async () => {
  const page = await site.open();
  await runOf(page);
  const before = await experimentOf(page);
  for (const [name, content, cause] of [
    ['paper.pdf', '%PDF-1.7\n', /PDF files cannot be read/],
    ['empty.csv', '', /empty/],
    ['long.csv', `x,class\n${'1.5,a\n2.5,b\n'.repeat(50_001)}`, /limit is 100,000/],
  ])
    await expectText((await open(page, content, name)).getByRole('alert'), cause);
  await page.locator('.import input[type=file]').evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(51 * 2 ** 20)], 'huge.csv'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change'));
  });
  await expectText(panelOf(page).getByRole('alert'), /limit is 50 MB/);
  await expectAccessible(page);
  await press(page, 'Close');
  assert.deepEqual(await experimentOf(page), before);
  assert.ok(await cannotUndo(page));
});

test('a reading shows its progress and can be cancelled, and 100,000 rows are taken', async () => {
  const page = await site.open();
  await open(page, pets);
  const before = await experimentOf(page);
  const table = largeTable(100_000);
  await labOf(page).evaluate(({ shadowRoot }) => {
    const observer = new MutationObserver(() => {
      if (!(shadowRoot.querySelector('.import progress')?.value > 0)) return;
      observer.disconnect();
      shadowRoot.querySelector('.import .heading button').click();
      window.cancelled = true;
    });
    observer.observe(shadowRoot, { subtree: true, attributes: true, childList: true });
  });
  await drop(page.locator('h1'), table, 'large.csv');
  await page.waitForFunction(() => window.cancelled);
  await expectRows(page, /table.csv 4 rows/);
  assert.deepEqual(await experimentOf(page), before);

  await open(page, table, 'again.csv');
  await expectStatus(page, /100,000 points/);
  await press(page, 'Undo');
  assert.deepEqual(await experimentOf(page), before);
});

test('a dropped experiment file is opened', async () => {
  const page = await site.open();
  await drop(page.locator('h1'), JSON.stringify({ version: 1, data: { name: 'xor' } }), 'experiment.json');
  await expectStatus(page, /4 points/);
  assert.equal((await dataOf(page)).name, 'xor');
});

test('markup in a file stays text', async () => {
  const page = await site.open();
  const panel = await open(page, '<b>x</b>,y,class\n1,2,<img src=x>\n3,4,b', '<i>.csv');
  await expectText(panel.locator('table'), /<b>x<\/b>.*<img src=x>/s);
  assert.equal(await panel.locator('b, i, img').count(), 0);
});

for (const [locale, words] of [
  ['ja-JP', /2行、2クラス.*1行を除外.*3行目.*1列目/s],
  ['ko-KR', /행 2개, 클래스 2개.*행 1개 제외됨.*3행.*1열/s],
])
  test(`the preview speaks ${locale}, and fits a phone`, async () => {
    const page = await site.open('index.html', { locale, viewport: { width: 320, height: 640 } });
    await page.locator(`.lab[lang=${locale.slice(0, 2)}]`).waitFor();
    const panel = await open(page, '1.5,2,3,4,5,6,7,8,a\n3,4,5,6,7,8,9,1,b\n5,6,7,8,9,1,2,3,\n');
    await expectText(panel, words);
    assert.doesNotMatch(await panel.textContent(), /Column|missing|row/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });

test('a workbook whose reader fails to load is opened by Try again', async () => {
  const page = await site.open();
  await open(page, `${pets}4,,dog\n`);
  // This list is the preview's last part to arrive. Were it to fail too, its notice could pass for the reader's.
  await page.locator('.import summary', { hasText: 'left out' }).waitFor();
  await page.route('**/parts/**', (route) => route.fulfill({ status: 503 }));
  const rows = [
    ['p', 'q', 'kind'],
    [1, 2, 'u'],
    [3, 5, 'v'],
  ];
  await drop(labOf(page).locator('[part=figure]'), workbook({ S: rows }), 'book.xlsx');
  await expectText(page.getByRole('alert'), /could not be loaded/);
  await page.unrouteAll();
  await press(page, 'Try again');
  await expectRows(page, /book\.xlsx.*2 rows/s);
});
