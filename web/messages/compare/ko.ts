import { count } from '../count.ts';
import type english from './en.ts';

export default {
  mode: '비교 방법',
  modes: { apart: '나란히', overlaid: '겹쳐서', sweep: 'η 바꿔 보기' },
  presets: '비교 예제:',
  presetNames: { rates: 'η 0.1과 0.0001', rules: '퍼셉트론, 포켓, 아달린', batches: '배치와 확률적' },
  invitation: '비교 예제를 고르거나 실행을 추가하세요. 모든 실행은 같은 데이터로 학습합니다.',
  run: (letter) => `실행 ${letter}`,
  add: '실행 추가',
  remove: (run) => `${run} 삭제`,
  convergedAt: (epoch) => `${count(epoch)}번째 에포크에서 수렴.`,
  statuses: { unfinished: '수렴하지 않음.', diverged: '발산.' },
  wrong: (wrong, rows) => `${count(rows)}건 중 ${count(wrong)}건 오분류.`,
  loss: (loss) => `손실 ${loss}.`,
  neuron: '곡선을 볼 뉴런',
  mixedLosses: '규칙별 손실',
  curveFigure: (what) => `에포크별 ${what}.`,
  span: (run, first, last) => `${run}: ${first}에서 ${last}까지.`,
  table: '수치를 표로 보기',

  sweptRun: 'η를 바꿀 실행',
  sweepIntro: (rule, epochs) => `${rule}: 각 점은 그 학습률로 훈련했을 때 ${count(epochs)}번째 에포크의 손실입니다.`,
  sweepFigure: '학습률에 따른 최종 손실.',
  sweepOfPerceptron: '퍼셉트론에서 η는 거의 가중치의 크기만 바꿉니다. 아달린으로 해 보세요.',
  leastLoss: (eta, loss) => `이 중 손실이 가장 작은 학습률은 ${eta}이고, 손실은 ${loss}입니다.`,
  edge: (eta) => `${eta}보다 크면 발산합니다.`,
  firstDiverged: (eta) => `처음 발산하는 학습률은 ${eta}입니다.`,
  diverged: '발산',
  ending: '결과',
  endings: { converged: '수렴', unfinished: '수렴하지 않음', diverged: '발산' },
  startAgain: '다시 시작',
} satisfies typeof english;
