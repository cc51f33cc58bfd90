import { count } from '../count.ts';
import type english from './en.ts';

export default {
  stepBy: '이동 단위',
  units: { sample: '샘플', update: '업데이트', epoch: '에포크' },
  speed: '재생 속도',
  neuronFor: '대상 클래스',
  sampleOf: (seen, rows) => `샘플 ${count(seen)} / ${count(rows)}`,
  parts: { sum: '최종 입력', step: '계단 함수' },
  perceptronNeuron: '퍼셉트론은 계단 함수 뒤에서 오차를 구합니다',
  adalineNeuron: '아달린은 계단 함수 앞에서 오차를 구합니다',
  againstTheRest: (name) => `${name} 대 나머지 판정에서 `,
  point: (row, name) => `${count(row)}번 점(${name}):`,
  right: '올바르게 분류되어 아무것도 바뀌지 않습니다.',
  wrong: '잘못 분류되어 가중치를 업데이트합니다.',
  notOnItsSide: '경계 위나 반대쪽에 있어 가중치를 업데이트합니다.',
  everySample: '아달린은 모든 샘플에서 가중치를 업데이트합니다.',
  joinsBatch: '오차를 배치에 더합니다. 가중치는 배치가 끝날 때 업데이트합니다.',
  batchEnds: (size) => `샘플 ${count(size)}개의 배치가 끝나, 오차를 모아 가중치를 업데이트합니다.`,
  noMistakeLeft: '잘못 분류된 점이 더 이상 없습니다.',
  atStart: '초기 가중치입니다. 화살표 w는 양성 클래스 쪽을 가리킵니다.',
  replaying: '훈련을 재현하는 중…',
  nothingYet: '훈련이 끝나면 여기에 각 단계가 표시됩니다.',
  firstStep: '첫 단계 보기',
  dashedLine: '점선은 업데이트 전의 경계입니다.',
  equalScales: '두 축을 같은 축척으로',
  equalScalesHint: '두 축의 축척이 같을 때만 w가 경계와 수직으로 보입니다',
} satisfies typeof english;
