/** An element as plain data. Only the parsers name tags and attributes, so an author's text can only ever be text. */
export interface Element {
  tag: string;
  children: Content[];
  attributes?: Record<string, string>;
}
export type Content = Element | string;

export const element = (tag: string, children: Content[], attributes?: Element['attributes']): Element => ({
  tag,
  children,
  attributes,
});

const table = (pairs: string): Map<string, string> =>
  new Map(pairs.split(' ').map((pair) => [`\\${pair.slice(0, -1)}`, pair.slice(-1)]));
const letters = table(
  'alphaα betaβ gammaγ deltaδ epsilonε etaη thetaθ kappaκ lambdaλ muμ piπ rhoρ sigmaσ tauτ phiφ omegaω DeltaΔ SigmaΣ ellℓ infty∞ partial∂ nabla∇ top⊤',
);
const operators = table(
  'cdot⋅ times× pm± le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ in∈ to→ rightarrow→ leftarrow← gets← Rightarrow⇒ iff⇔ sum∑ dots… ldots… cdots⋯ mid∣ |‖ lVert‖ rVert‖ {{ }} %%',
);
const accents = table('hat^ tilde~ bar‾ vec→');
const spaces = new Map(
  Object.entries({ '\\,': '0.17em', '\\;': '0.28em', '\\ ': '0.33em', '\\quad': '1em', '\\qquad': '2em' }),
);
const functions = ['\\max', '\\min', '\\log', '\\exp', '\\sign'];
const tokenPattern = /\\(?:text|mathrm|operatorname)\{[^{}]*\}|\\[A-Za-z]+|\\.|\d+(?:\.\d+)?(?:e-?\d+)?|\S/gu;
const maxDepth = 30;

/** Chromium knows no `mathvariant="bold"`, so bold letters are Unicode's own. */
function bold(content: Content): Content {
  if (typeof content !== 'string') return { ...content, children: content.children.map(bold) };
  return content.replace(/[A-Za-z]/g, (letter) =>
    String.fromCodePoint(letter.charCodeAt(0) + (letter < 'a' ? 0x1d400 - 65 : 0x1d41a - 97)),
  );
}

function symbol(token: string, afterOperator: boolean): Element {
  const space = spaces.get(token);
  if (space) return element('mspace', [], { width: space });
  if (/^\d/.test(token)) return element('mn', [token]);
  if (/^\\\w+\{/.test(token))
    return element('mtext', [token.slice(token.indexOf('{') + 1, -1).replaceAll(' ', '\u00a0')]);
  if (functions.includes(token)) return element('mi', [token.slice(1)]);
  const letter = letters.get(token) ?? (/^\p{L}$/u.test(token) ? token : undefined);
  if (letter) return element('mi', [letter], /[ΔΣ∇]/.test(letter) ? { mathvariant: 'normal' } : undefined);
  const sign = operators.get(token) ?? token.replace('-', '−').replace("'", '′');
  if (sign.startsWith('\\')) return element('merror', [element('mtext', [sign])]);
  const tight = '|‖/'.includes(sign) || (afterOperator && '−+±'.includes(sign));
  return element('mo', [sign], { stretchy: 'false', ...(tight && { lspace: '0', rspace: '0' }) });
}

/** A small part of TeX as MathML. It never throws: a command that it does not know is shown as an error. */
export function parseTex(source: string, display = false): Element {
  const tokens: string[] = source.match(tokenPattern) ?? [];
  let at = 0;

  function atom(depth: number, afterOperator = true): Element {
    const token = tokens[at++] ?? ' ';
    if (depth > maxDepth) return symbol(token, false);
    const next = (): Element => atom(depth + 1);
    const accent = accents.get(token);
    if (accent) return element('mover', [next(), element('mo', [accent], { stretchy: 'false' })], { accent: 'true' });
    if (token === '{') return row(depth + 1, '}');
    if (token === '\\frac') return element('mfrac', [next(), next()]);
    if (token === '\\sqrt') return element('msqrt', [next()]);
    if (token === '\\mathbf') return bold(next()) as Element;
    if (token !== '\\left') return symbol(token, afterOperator);
    const fence = (): Element => ({ ...next(), attributes: undefined });
    return element('mrow', [fence(), row(depth + 1, '\\right'), fence()]);
  }

  function scripted(depth: number, afterOperator: boolean): Element {
    const base = atom(depth, afterOperator);
    const scripts: Record<string, Element> = {};
    while ((tokens[at] === '_' || tokens[at] === '^') && !scripts[tokens[at]]) scripts[tokens[at++]] = atom(depth + 1);
    const tag = scripts._ ? (scripts['^'] ? 'msubsup' : 'msub') : scripts['^'] && 'msup';
    return tag ? element(tag, [base, scripts._, scripts['^']].filter(Boolean)) : base;
  }

  function row(depth: number, end?: string): Element {
    const items: Element[] = [];
    while (at < tokens.length && tokens[at] !== end) {
      const last = items.at(-1);
      items.push(
        scripted(depth, !last || last.tag === 'mspace' || (last.tag === 'mo' && !/[)\]|‖}]/.test(`${last.children}`))),
      );
    }
    at++;
    return element('mrow', items);
  }

  return element('math', [row(0)], display ? { display: 'block' } : undefined);
}
