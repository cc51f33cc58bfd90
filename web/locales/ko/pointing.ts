import type english from '../en/pointing.ts';

export default {
  predicted: '예측:',
  largestWins: 'z가 가장 큰 클래스를 고릅니다.',
  rowIs: (row) => `${row}행의 정답:`,
  allFeatures: (features) => `z는 특성 ${features}개를 모두 쓰므로 단면의 색과 다를 수 있습니다.`,
  probeKeys: '화살표 키로 원하는 곳을 살펴봅니다. Enter는 다음 점, Shift+Enter는 이전 점으로 갑니다.',

  lineKeys: '화살표 키로 경계를 옮깁니다. Shift와 함께 누르면 회전합니다.',
  fetchLine: '경계를 여기로 가져오기',
  yourLine: '직접 정한 경계입니다. 재생하면 여기서부터 학습합니다.',
  dropLine: '내 경계 버리기',

  newSample: '새 샘플 분류하기',
  rowOfNumbers: (features, first, last) => `“${first}”부터 “${last}”까지 숫자 ${features}개`,
  sampleMark: '새 샘플',
  sampleBeyond: '새 샘플(축 범위 밖)',
  wrongCount: (needed, given) => `숫자가 ${needed}개 필요한데 이 행에는 ${given}개가 있습니다.`,
  missingValue: (name) => `“${name}”에 숫자를 입력하세요.`,
  notANumber: (name, text) => `“${name}”에는 숫자가 필요합니다. 입력한 값: ${text}`,
  ambiguous: (name, one, other) => `“${name}”에는 ${one} 또는 ${other} 중 하나로 쓰세요.`,
  tooLarge: (name) => `“${name}” 값은 −1e100에서 1e100 사이여야 합니다.`,
} satisfies typeof english;
