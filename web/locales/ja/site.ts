import type english from '../en/site.ts';

export default {
  name: 'Perceptron Lab',
  tagline: '1個のニューロンが間違いから学ぶ様子を見てみましょう。',
  firstLesson: 'レッスン1へ',
  pages: { index: 'ラボ', lessons: 'レッスン', teacher: '先生向け' },
  exercise: '課題',
  language: '言語',
  projector: '投影モード',
  projectorKeys: 'スペースで再生と一時停止、←→でコマ送り、Homeで最初に戻ります。',
} satisfies typeof english;
