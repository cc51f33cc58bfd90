import { count } from '../count.ts';
import type english from './en.ts';

export default {
  mode: '比べ方',
  modes: { apart: '並べる', overlaid: '重ねる', sweep: 'ηを変えて比べる' },
  presets: '比較の例：',
  presetNames: { rates: 'η 0.1 と 0.0001', rules: 'パーセプトロン・ポケット法・ADALINE', batches: 'バッチと確率的' },
  invitation: '比較の例を選ぶか、実行を追加しましょう。どの実行も同じデータから学習します。',
  run: (letter) => `実行${letter}`,
  add: '実行を追加',
  remove: (run) => `${run}を削除`,
  convergedAt: (epoch) => `第${count(epoch)}エポックで収束。`,
  statuses: { unfinished: '未収束。', diverged: '発散。' },
  wrong: (wrong, rows) => `${count(rows)}件中${count(wrong)}件が誤分類。`,
  loss: (loss) => `損失は${loss}。`,
  neuron: '曲線を表示するニューロン',
  mixedLosses: '各学習規則の損失',
  curveFigure: (what) => `エポックごとの${what}。`,
  span: (run, first, last) => `${run}は${first}から${last}になります。`,
  table: '数値を表で見る',

  sweptRun: 'ηを変える実行',
  sweepIntro: (rule, epochs) => `${rule}：各点は、その学習率で学習したときの第${count(epochs)}エポックの損失です。`,
  sweepFigure: '学習率と最終的な損失の関係。',
  sweepOfPerceptron: 'パーセプトロンでは、ηはほぼ重みの大きさを変えるだけです。ADALINEで試してみましょう。',
  leastLoss: (eta, loss) => `この中では学習率${eta}の損失が最小で、${loss}です。`,
  edge: (eta) => `${eta}を超えると発散します。`,
  firstDiverged: (eta) => `最初に発散するのは${eta}です。`,
  diverged: '発散',
  ending: '結果',
  endings: { converged: '収束', unfinished: '未収束', diverged: '発散' },
  startAgain: 'もう一度始める',
} satisfies typeof english;
