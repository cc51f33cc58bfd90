import type english from '../en/pointing.ts';

export default {
  predicted: '予測：',
  largestWins: 'zが最大のクラスを選びます。',
  rowIs: (row) => `${row}行目の正解：`,
  allFeatures: (features) => `zは${features}個の特徴量すべてを使うため、断面の色と異なることがあります。`,
  probeKeys: '矢印キーで好きな場所を調べます。Enterで次の点へ、Shift+Enterで前の点へ移ります。',

  lineKeys: '矢印キーで境界を動かします。Shiftを押しながらだと回転します。',
  fetchLine: '境界をここに置く',
  yourLine: 'あなたが決めた境界です。「再生」でここから学習します。',
  dropLine: '自分の境界を取り消す',

  newSample: '新しいサンプルを分類する',
  rowOfNumbers: (features, first, last) => `「${first}」から「${last}」までの${features}個の数値`,
  sampleMark: '新しいサンプル',
  sampleBeyond: '新しいサンプル（軸の範囲外）',
  wrongCount: (needed, given) => `数値は${needed}個必要ですが、この行には${given}個あります。`,
  missingValue: (name) => `「${name}」に数値を入力してください。`,
  notANumber: (name, text) => `「${name}」には数値が必要です。${text}は数値ではありません。`,
  ambiguous: (name, one, other) => `「${name}」は${one}か${other}のどちらかで書いてください。`,
  tooLarge: (name) => `「${name}」は−1e100から1e100の範囲にしてください。`,
} satisfies typeof english;
