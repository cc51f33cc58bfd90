import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseMarkup } from '../../web/exercises/markup.ts';

const outline = (content) =>
  typeof content === 'string' ? content : `${content.tag}(${content.children.map(outline).join(',')})`;
const parsed = (text) => parseMarkup(text).map(outline).join(' ');

test('blocks and emphasis', () => {
  assert.equal(
    parsed('## A\nb **c** *d* `*e*`\r\n\r\n> f\n> g'),
    'h3(A) p(b ,strong(c), ,em(d), ,code(*e*)) blockquote(f\ng)',
  );
  assert.equal(parsed('Do:\n- a\n- b\n\n1. c\n2. d'), 'p(Do:) ul(li(a),li(b)) ol(li(c),li(d))');
  assert.equal(parsed('```py\na\n\n$$b$$\n```\nc'), 'pre(a\n\n$$b$$) p(c)');
});

test('what only looks like markup stays as typed', () => {
  for (const text of ['2 * 3 * 4', 'from $5 to $10', '<img src=x onerror=alert(1)>', '[a](javascript:alert(1))'])
    assert.equal(parsed(text), `p(${text})`);
});

test('formulas become MathML', () => {
  assert.equal(parsed('$w_1^2 \\ge -0.5$'), 'p(math(mrow(msubsup(mi(w),mn(1),mn(2)),mo(≥),mo(−),mn(0.5))))');
  assert.equal(parsed('$$\\frac{R}\\gamma$$'), 'div(math(mrow(mfrac(mrow(mi(R)),mi(γ)))))');
  assert.equal(
    parsed('$\\hat y \\mathbf w \\text{ if} \\no$'),
    'p(math(mrow(mover(mi(y),mo(^)),mi(𝐰),mtext(\u00a0if),merror(mtext(\\no)))))',
  );
  assert.equal(parsed('$x_12$'), 'p(math(mrow(msub(mi(x),mn(12)))))');
});

test('no text throws, or makes a link that is not to the web', () => {
  const pieces = [
    '$',
    '$$',
    '{',
    '}',
    '\\frac',
    '\\left',
    '\\right',
    '\\mathbf',
    '_',
    '^',
    '*',
    '`',
    '\n',
    '- ',
    '## ',
    '[a](',
    'http://a',
    'data:',
    ')',
    'x',
    '\\',
  ];
  const links = (node) =>
    typeof node === 'string' ? [] : [node.attributes?.href ?? [], node.children.map(links)].flat(9);
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((list) => list.join(''));
  fc.assert(
    fc.property(texts, (text) =>
      parseMarkup(text)
        .flatMap(links)
        .every((href) => href.startsWith('http://')),
    ),
    { seed: 1, numRuns: 2000 },
  );
  for (const piece of ['{', '\\sqrt', 'x^', '\\left(']) assert.equal(parseMarkup(`$${piece.repeat(3000)}$`).length, 1);
  assert.equal(parseMarkup('## a\n'.repeat(4000)).length, 4000);
});
