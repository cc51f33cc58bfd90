import { count } from '../count.ts';
import type english from './en.ts';

export default {
  title: '내 코드는 왜 결과가 다를까?',
  instructions:
    '데이터, 학습 규칙, η를 프로그램과 같게 맞춘 다음, 출력된 업데이트 횟수나 손실, 가중치를 붙여 넣으세요.',
  theseAre: '숫자의 종류',
  guess: '자동 판별',
  quantities: {
    updates: '업데이트 횟수',
    errors: '오분류 개수',
    loss: '손실',
    weights: '에포크별 가중치',
    finalWeights: '최종 가중치',
  },
  searching: '다른 관례를 시도하는 중',
  agrees: '프로그램의 결과가 실험실과 일치합니다.',
  sameWeights: '최종 가중치가 출력된 마지막 자리까지 일치합니다.',
  sameThroughout: (what, epochs) => `${what}: ${count(epochs)} 에포크 모두 일치합니다.`,
  errorsAreNotUpdates:
    '이것은 각 에포크가 끝났을 때 잘못 분류된 점의 개수입니다. 교과서의 errors_는 업데이트 횟수를 셉니다.',
  firstDiffers: (what, epoch) => `${what}: ${count(epoch)}번째 에포크에서 처음 달라집니다.`,
  finalWeightsDiffer: (epochs) => `${count(epochs)}번째 에포크 뒤의 가중치가 다릅니다.`,
  yours: '내 값',
  ours: '실험실',
  overflow: '너무 커서 담을 수 없음',
  explainedBy: '프로그램이 다음과 같다면 정확히 같은 값이 나옵니다.',
  conventions: {
    'raschka-2022': '『머신 러닝 교과서: 파이토치 편』을 따릅니다(레이블 0과 1, 작은 난수 가중치, 평균 제곱 오차).',
    'raschka-2019':
      '『머신 러닝 교과서』(원서 2판·3판)를 따릅니다(레이블 −1과 +1, 작은 난수 가중치와 절편, 제곱 오차합의 절반).',
    'raschka-2015': '『Python Machine Learning』 1판을 따릅니다(레이블 −1과 +1, 0에서 시작, 제곱 오차합의 절반).',
    hagan: '『Neural Network Design』을 따릅니다(0에서 시작, 데이터 순서대로).',
    classic: '일반적인 강의 노트를 따릅니다(0에서 시작, tz ≤ 0이면 w += ηtx).',
    lostRow: '첫 행이 빠집니다. 헤더로 읽었을 수 있습니다. 판다스에서는 header=None을 지정하세요.',
    lostRowAndOneMore: '첫 행을 헤더로 읽어 2~101행으로 훈련합니다. 판다스에서는 header=None을 지정하세요.',
    fisher: '사이킷런, R, 시본과 같은 Fisher 판 붓꽃 데이터를 씁니다. 교과서는 UCI 판이며 35행과 38행이 다릅니다.',
    standardized: '특성을 표준화합니다.',
    notStandardized: '특성을 표준화하지 않습니다.',
    shuffled: '에포크마다 샘플을 섞습니다.',
    notShuffled: '샘플을 섞지 않습니다.',
    zeroStart: '가중치 0에서 시작합니다.',
    swappedClasses: '두 클래스가 서로 바뀌어 있습니다.',
  },
  showMine: '그 훈련 보기',
  unexplained:
    "실험실이 아는 관례로는 설명되지 않습니다. η, 시드, 초기 가중치를 확인한 다음 '단계'에서 그 에포크를 따라가 보세요.",
  needsTwoClasses: '두 클래스의 훈련만 비교할 수 있습니다.',
  noNumbers: '이 텍스트에는 숫자가 없습니다.',
  wrongShape:
    '숫자의 모양이 맞지 않습니다. 에포크마다 숫자 하나, 또는 에포크마다 가중치 한 행씩 한 종류만 붙여 넣으세요.',
  abridged: '출력이 중간에 생략되어(…) 그 앞까지만 비교했습니다.',
  tooLong: (limit) => `텍스트가 너무 깁니다. 최대 ${count(limit)}자입니다.`,
} satisfies typeof english;
