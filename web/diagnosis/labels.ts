/** What a label says of its numbers. Programs say `mistakes` or `errors` of updates, of wrong points and of losses. */
export type Kind = 'weights' | 'bias' | 'threshold' | 'updates' | 'mistakes' | 'loss' | 'other';

/** The first that matches decides, so "test loss" is `other` and "squared error" is a loss. */
const vocabulary: [Kind, RegExp][] = [
  [
    'other',
    /\b(?:l?rate|lr|eta|alpha|acc|accuracy|correct|score|test|val|validation|time|seed|delta|d[wb]|grad|gradients?|change|norm|initial|init|start|starting|old|previous|before|predictions?|predicted|targets?|inputs?|outputs?|labels?)\b|[ηαδ%]|率|精度|テスト|検証|初期|予測|勾配|[률율]|정확도|테스트|검증|초기|예측/,
  ],
  ['updates', /\bweight update|重みの?更新|가중치 ?업데이트/],
  [
    'weights',
    /\b(?:(?:weight|w|coef|coeff|coefficient|param|parameter)(?= ?\d|s?\b)|theta ?\d)|θ ?\d|重み|係数|가중치|계수/,
  ],
  ['bias', /\b(?:bias|biases|b|intercepts?)\b|バイアス|切片|편향|절편|바이어스/],
  ['threshold', /\b(?:threshold|theta)\b|θ|閾値|しきい値|임계/],
  ['loss', /\b(?:loss|cost|r?mse|sse|squared|j\b)|損失|コスト|二乗|손실|비용|제곱/],
  ['updates', /\b(?:update|correction|adjustment)(?=s?\b)|更新|업데이트|갱신/],
  ['mistakes', /\b(?:err|mistake|misclassifi|miss|wrong|incorrect)|誤|エラー|오류|오분류|오차|에러/],
];

export interface Label {
  /** None if no word of it is known. */
  kind?: Kind;
  /** The same for every line that one statement printed. */
  key: string;
  final: boolean;
}

const wordsOf = (text: string): string =>
  text
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\d%]+/gu, ' ')
    .trim();

export function readLabel(text: string): Label {
  if (!/[\p{L}%]/u.test(text)) return { key: '', final: false };
  // What matters of a label is near its numbers: "start again; weights" does not name the starting weights.
  const near = text.slice(-80);
  const words = wordsOf(near);
  const lastClause =
    near
      .split(/[,;!|]|\. /)
      .map(wordsOf)
      .findLast(Boolean) ?? '';
  const final = /\b(?:final|learned|trained|best)\b|最終|최종/.test(words);
  for (const [kind, pattern] of vocabulary) {
    const word = pattern.exec(kind === 'other' ? lastClause : words)?.[0];
    if (word) return { kind, key: `${final} ${word} ${words.replace(/\D/g, '')}`, final };
  }
  return { key: words, final };
}
