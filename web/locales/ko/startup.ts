import type english from '../en/startup.ts';

export default {
  name: '한국어',
  missing: '이 페이지의 일부를 불러오지 못했습니다. 연결을 확인하세요.',
  retry: '다시 시도',
  tooOld: (browsers) => `브라우저가 오래되어 Perceptron Lab을 쓸 수 없습니다. 다음 버전 이상을 사용하세요: ${browsers}`,
} satisfies typeof english;
