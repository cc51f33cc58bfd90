import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { faultyFormulas, parseInline, parseMarkup } from '../../../web/classroom/exercises/markup.ts';

const tex = String.raw;

/** The tree in short, without the rows that only group symbols. */
function outline(content) {
  if (typeof content === 'string') return content;
  const inside = content.children.map(outline).join('');
  return content.tag === 'mrow' ? inside : `${content.tag}(${inside})`;
}
const parsed = (text) => parseMarkup(text).map(outline).join(' ');
const inline = (text) => parseInline(text).map(outline).join('');
const elementsIn = (contents) => contents.flatMap((each) => (each.tag ? [each, ...elementsIn(each.children)] : []));

test('blocks and emphasis', () => {
  assert.equal(
    parsed('## A\nb **c** *d* `*e*`\r\n\r\n> f\n> g'),
    'h3(A) p(b strong(c) em(d) code(*e*)) blockquote(p(f\ng))',
  );
  assert.equal(parsed('Do:\n- a\n- b\n\n1. c\n2. d'), 'p(Do:) ul(li(a)li(b)) ol(li(c)li(d))');
  assert.equal(parsed('```py\na\n\n$$b$$\n```\nc'), 'pre(a\n\n$$b$$) p(c)');
  assert.equal(inline('`$a` and `b$` \\* \\$x\\$ [c](https://example.org/$d$)'), 'code($a) and code(b$) * $x$ a(c)');
});

test('emphasis may end between punctuation and a letter, as Japanese and Korean need', () => {
  assert.equal(inline('この**「重み」**は、**予想。**次に'), 'このstrong(「重み」)は、strong(予想。)次に');
  assert.equal(inline('**가중치(weight)**를 *“편향”*과'), 'strong(가중치(weight))를 em(“편향”)과');
  assert.equal(inline('**$w$**は'), 'strong(math(mi(w)))は');
});

test('what only looks like markup stays as typed', () => {
  for (const text of [
    '2 * 3 * 4',
    'from $5 to $10',
    'US$5, or $6/$7 and 8 $',
    '<img src=x onerror=alert(1)> &lt; <https://example.org>',
    '[a](javascript:alert(1)) [b](/c) steps[i]()',
    '[a]: https://example.org',
    'w_1 and _x_, __init__, ___ and ~~y~~',
    '# of updates',
    'a\n---',
    tex`C:\Users\_x \(`,
  ]) {
    assert.equal(parsed(text), `p(${text})`);
    assert.deepEqual(faultyFormulas(text), []);
  }
  assert.equal(parsed('    indented'), 'p(indented)');
  assert.equal(parsed('- $5\n- 6$\n\n$7\n\n8$'), 'ul(li($5)li(6$)) p($7) p(8$)');
  assert.equal(parsed('![a](https://example.org/a.png)'), 'p(!a(a))');
});

test('a table has headings and alignment, and the bars of its formulas divide no cells', () => {
  const table = tex`| $x$ | cost |
|---|--:|
| $|w|$ | $5 |
| $\|w\|$ | a \| b |`;
  assert.equal(
    parsed(`Given:\n${table}`),
    'p(Given:) div(table(thead(tr(th(math(mi(x)))th(cost)))tbody(tr(td(math(mi(|)mi(w)mi(|)))td($5))tr(td(math(mi(‖)mi(w)mi(‖)))td(a | b)))))',
  );
  const headings = elementsIn(parseMarkup(table)).filter(({ tag }) => tag === 'th');
  assert.deepEqual(
    headings.map(({ style }) => style.textAlign),
    ['left', 'right'],
  );
});

test('formulas become MathML', () => {
  assert.equal(inline(tex`$w_1^2 \ge -0.5$`), 'math(msubsup(mi(w)mn(1)mn(2))mo(≥)mo(−)mn(0.5))');
  assert.equal(inline(tex`$\mathbf w \in \mathbb{R}$`), 'math(mi(𝐰)mo(∈)mi(ℝ))');
  assert.equal(inline(tex`\(\frac{R}\gamma\)`), 'math(mfrac(mi(R)mi(γ)))');
  const matrix = tex`\begin{bmatrix} 1 & 2 \\[2pt]
- 3 & 4

\end{bmatrix}`;
  for (const text of [`$$${matrix}$$`, `\\[${matrix}\\]`, matrix])
    assert.equal(
      parsed(`So ${text}`),
      'p(So span(math(mo([)mtable(mtr(mtd(mn(1))mtd(mn(2)))mtr(mtd(mo(−)mn(3))mtd(mn(4))))mo(]))))',
    );
  assert.equal(parsed('> $$a\n> + b$$'), 'blockquote(p(span(math(mi(a)mo(+)mi(b)))))');
});

test('a formula drops and splits nothing that was typed or filled in', () => {
  assert.equal(inline('$x_12 y^−0.5$'), 'math(msub(mi(x)mn(12))msup(mi(y)mo(−)mn(0.5)))');
  assert.equal(inline(tex`$\sqrt100 = 2.5e-17$`), 'math(msqrt(mn(100))mo(=)mtext(2.5e-17))');
  assert.match(inline('$50% + 1$'), /%.*mn\(1\)/);
  assert.equal(inline(tex`$\text{n_iter&#^5%}$`), 'math(mtext(n_iter&#^5%))');
  assert.match(inline(tex`$\sign z$`), /mi\(sign\)/);
});

test('every command of the first version of the format still renders', () => {
  const commands = tex`\alpha\beta\gamma\delta\epsilon\eta\theta\kappa\lambda\mu\pi\rho\sigma\tau\phi\omega\Delta\Sigma
    \ell\infty\partial\nabla\top\cdot\times\pm\le\leq\ge\geq\ne\neq\approx\in\to\rightarrow\leftarrow\gets\Rightarrow\iff
    \sum\dots\ldots\cdots\mid\|\lVert\rVert\{\}\%\hat y\tilde x\bar x\vec w\,\;\ \quad\qquad\max\min\log\exp\sign
    \mathrm{a}\operatorname{b}\left(\sqrt{c}\right)`;
  assert.match(inline(`$${commands}$`), /^span\(math\(/);
});

test('TeX that cannot be rendered is shown as typed, and reported', () => {
  for (const typed of [
    tex`$\no x$`,
    tex`$\frac{1$`,
    tex`$$\begin{bmatrix} 1$$`,
    tex`$\href{https://example.org}{a}$`,
    tex`$\includegraphics{https://example.org/a.png}$`,
    tex`$\def\a{aa}\a$`,
  ]) {
    assert.deepEqual(faultyFormulas(`$a$, **${typed}**, \`${typed}\``), [typed]);
    assert.ok(parsed(typed).includes(`code(${typed})`));
  }
  assert.deepEqual(faultyFormulas(tex`In \mathbb{R}, or $ \hat{y} $`), [tex`\mathbb{R}`, tex`\hat{y}`]);
});

test('no text throws, loads anything, or makes a link that is not to the web', () => {
  const marks = tex`$ $$ { } \frac \left \right \href \ref \color _ ^ * | |-| ![a]( [a]( http://a data: ) x \ \( \[ \] <a>`;
  const pieces = [...marks.split(' '), '`', '```', '\n', '- ', '## ', '> ', '\ufffc', '\ufffc0\ufffc'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((list) => list.join(''));
  const tags = /^(p|h3|[uo]l|li|blockquote|pre|code|em|strong|a|br|span|div|table|thead|tbody|t[rhd]|m[a-z]+)$/;
  fc.assert(
    fc.property(texts, (text) => {
      faultyFormulas(text);
      assert.doesNotMatch(parsed(text), /\ufffc/);
      for (const { tag, attributes: { href, src, style } = {} } of elementsIn(parseMarkup(text))) {
        assert.match(tag, tags);
        assert.match(href ?? 'http://', /^http:\/\//);
        assert.deepEqual([src, style], [undefined, undefined]);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  for (const piece of ['{', '\\sqrt', 'x^', '\\left(']) assert.equal(parseMarkup(`$${piece.repeat(3000)}$`).length, 1);
  assert.equal(parseMarkup('## a\n'.repeat(4000)).length, 4000);
});
