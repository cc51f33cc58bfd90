import type english from '../en/weight-space.ts';

export default {
  nothingYet: '学習が終わると、重みの軌跡が表示されます。',
  working: '計算中…',
  needsTwoClasses: 'この図は2クラスを分けるニューロン1つのものです。',
  needsTwoWeights: '図には重みが2つ必要です。特徴量を増やすか、バイアスを使ってください。',
  figure: '重みの軌跡。',
  listedElsewhere: 'エポックごとの値は「重み」にあります。',
  legend: { start: '初期値', now: '現在', optimum: '損失が最小', solutions: '解の領域' },
  loss: (least) => `図の各位置が重みの選び方です。損失は星に向かって下がり、星では${least}です。`,
  criterion: '図の各位置が重みの選び方です。青が濃いほど規準 max(0, −t·z) は小さくなります。',
  solutions: '緑の領域では、すべての点が正しい側にあります。',
  noSolutions: 'すべての点を正しい側に置く重みはありません。',
  noSolutionsHere: '断面のこの範囲には解がありません。',
  wholeSpace: '重みはこの2つですべてです。',
  sliceAtOptimum: (where) => `図は星を通る断面（${where}）で、軌跡はそこに落とした影です。`,
  sliceAtEnd: (where) => `図は学習の結果を通る断面（${where}）で、軌跡はそこに落とした影です。`,
  otherWeights: (count) => `ほかの${count}個の重みは固定`,
  lateRows: '再生中に追加した点も含めた図です。',
  setStart: 'クリックか矢印キーで初期値を選べます。',
  across: '横軸',
  up: '縦軸',
} satisfies typeof english;
