import type english from '../en/drawing.ts';

export default {
  tool: '도구',
  modes: { add: '추가', spray: '뿌리기', move: '이동', erase: '지우기', relabel: '클래스 변경' },
  pointClass: '새 점의 클래스',
  addClass: '클래스 추가',
  clear: '모두 지우기',
  keys: '화살표 키로 커서를 움직입니다(Shift를 누르면 크게 이동). Enter로 도구를 사용합니다. 이동 도구에서는 점을 집고, 다시 누르면 내려놓습니다. Esc는 점을 원래 자리로 되돌립니다. Delete로 지우고, 숫자 키로 클래스를 고릅니다.',
} satisfies typeof english;
