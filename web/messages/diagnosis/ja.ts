import { count } from '../count.ts';
import type english from './en.ts';

export default {
  title: '自分のコードと結果が違うのはなぜ？',
  instructions:
    'データ・学習規則・ηをプログラムに合わせてから、出力された更新回数、損失、または重みを貼り付けてください。',
  theseAre: '数値の種類',
  guess: '自動で判定',
  quantities: {
    updates: '更新回数',
    errors: '誤分類の数',
    loss: '損失',
    weights: 'エポックごとの重み',
    finalWeights: '最終的な重み',
  },
  searching: 'ほかの流儀を試しています',
  agrees: 'プログラムの結果はラボと一致しています。',
  sameWeights: '最終的な重みは、出力された最後の桁まで一致しています。',
  sameThroughout: (what, epochs) => `${what}は${count(epochs)}エポックすべてで一致しています。`,
  errorsAreNotUpdates: 'これは各エポック終了時に誤分類されている点の数です。教科書のerrors_は更新回数を数えています。',
  firstDiffers: (what, epoch) => `${what}は第${count(epoch)}エポックで初めて食い違います。`,
  finalWeightsDiffer: (epochs) => `第${count(epochs)}エポック後の重みが異なります。`,
  yours: 'あなた',
  ours: 'ラボ',
  overflow: '大きすぎて扱えません',
  explainedBy: 'プログラムが次のとおりなら、まったく同じ数値になります。',
  conventions: {
    'raschka-2022':
      '『Python機械学習プログラミング PyTorch & scikit-learn編』に従っている（ラベルは0と1、重みは小さな乱数、平均二乗誤差）。',
    'raschka-2019':
      '『Python機械学習プログラミング』第2版・第3版に従っている（ラベルは−1と+1、重みもバイアスも小さな乱数、誤差平方和の半分）。',
    'raschka-2015': '『Python機械学習プログラミング』初版に従っている（ラベルは−1と+1、初期値は0、誤差平方和の半分）。',
    hagan: '『Neural Network Design』に従っている（初期値は0、サンプルはデータの順）。',
    classic: '一般的な講義ノートに従っている（初期値は0、tz ≤ 0 なら w += ηtx）。',
    lostRow: '最初の行が抜けている。ヘッダーとして読み込んだ可能性があります。pandasではheader=Noneを指定します。',
    lostRowAndOneMore:
      '最初の行をヘッダーとして読み込み、2〜101行目で学習している。pandasではheader=Noneを指定します。',
    fisher: 'scikit-learn、R、seabornと同じFisher版のIrisを使っている。教科書はUCI版で、35行目と38行目が異なります。',
    standardized: '特徴量を標準化している。',
    notStandardized: '特徴量を標準化していない。',
    shuffled: 'エポックごとにサンプルをシャッフルしている。',
    notShuffled: 'サンプルをシャッフルしていない。',
    zeroStart: '重みの初期値が0である。',
    swappedClasses: '2つのクラスが逆になっている。',
  },
  showMine: 'その学習を表示',
  unexplained:
    'ラボが知っている流儀では説明できません。η、シード、重みの初期値を確かめてから、「ステップ」でそのエポックを追ってみましょう。',
  needsTwoClasses: '比較できるのは2クラスの学習です。',
  noNumbers: 'このテキストには数値がありません。',
  wrongShape:
    '数値の並びが合いません。エポックごとに1つの数値か、エポックごとに1行の重みを、1種類ずつ貼り付けてください。',
  abridged: '出力が途中で省略されている（…）ため、その手前までを比較しました。',
  tooLong: (limit) => `テキストが長すぎます。上限は${count(limit)}文字です。`,
} satisfies typeof english;
