import { count } from '../en/count.ts';
import type english from '../en/judge.ts';

export default {
  testShare: '테스트용 비율',
  noTestRows: '없음',
  splitSeed: '분할 시드',
  newSplit: '새로 분할',
  allTraining: '훈련에 쓴 점에 대한 결과입니다.',
  tooFewRows: '점이 너무 적어 이 비율로는 떼어 둘 수 없습니다.',
  rowSet: '평가할 점',
  rowSets: { test: '테스트 데이터', training: '훈련 데이터' },

  confusion: '오차 행렬',
  actual: '실제',
  predicted: '예측',
  accuracy: '정확도',
  precision: '정밀도',
  recall: '재현율',
  undefined: '정의 안 됨',

  threshold: 'z의 임계값',
  thresholdSlider: '결정 임계값',
  resetThreshold: (own) => `규칙의 원래 임계값(${own})으로 되돌리기`,
  noThreshold: '클래스가 셋 이상이면 임계값이 없고, 최종 입력이 가장 큰 클래스를 고릅니다.',
  precisionMeans: (name, right, predicted) => `${name} 예측 ${count(predicted)}건 중 ${count(right)}건이 맞습니다.`,
  recallMeans: (name, found, actual) => `실제 ${name} ${count(actual)}건 중 ${count(found)}건을 찾았습니다.`,
  noPrecision: (name) => `${name} 예측이 하나도 없어 정의되지 않습니다.`,
  noRecall: (name) => `${name}인 점이 하나도 없어 정의되지 않습니다.`,
} satisfies typeof english;
