import type english from '../en/site.ts';

export default {
  name: 'Perceptron Lab',
  tagline: '뉴런 하나가 실수에서 배우는 모습을 보세요.',
  firstLesson: '레슨 1 시작',
  pages: { index: '실험실', lessons: '레슨', teacher: '교사용' },
  exercise: '과제',
  language: '언어',
  projector: '프로젝터',
  projectorKeys: '스페이스로 재생과 일시 정지, ← →로 한 단계씩, Home으로 처음으로 돌아갑니다.',
} satisfies typeof english;
