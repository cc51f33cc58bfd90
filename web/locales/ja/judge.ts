import { count } from '../en/count.ts';
import type english from '../en/judge.ts';

export default {
  testShare: 'テストに回す割合',
  noTestRows: 'なし',
  splitSeed: '分割のシード',
  newSplit: '分割し直す',
  allTraining: '学習に使った点での結果です。',
  tooFewRows: '点が少なすぎて、この割合ではテストに回せません。',
  rowSet: '評価に使う点',
  rowSets: { test: 'テストデータ', training: '訓練データ' },

  confusion: '混同行列',
  actual: '実際',
  predicted: '予測',
  accuracy: '正解率',
  precision: '適合率',
  recall: '再現率',
  undefined: '未定義',

  threshold: 'zのしきい値',
  thresholdSlider: '判定のしきい値',
  resetThreshold: (own) => `学習規則本来のしきい値${own}に戻す`,
  noThreshold: 'クラスが3つ以上のときはしきい値がなく、総入力が最大のクラスが選ばれます。',
  precisionMeans: (name, right, predicted) =>
    `${name}と予測した${count(predicted)}件のうち、${count(right)}件が正解です。`,
  recallMeans: (name, found, actual) =>
    `実際に${name}である${count(actual)}件のうち、${count(found)}件を見つけました。`,
  noPrecision: (name) => `${name}と予測された点がないため、定義できません。`,
  noRecall: (name) => `${name}の点がないため、定義できません。`,
} satisfies typeof english;
