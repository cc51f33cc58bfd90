import type english from '../en/drawing.ts';

export default {
  tool: 'ツール',
  modes: { add: '追加', spray: 'スプレー', move: '移動', erase: '消す', relabel: 'クラス変更' },
  pointClass: '追加する点のクラス',
  addClass: 'クラスを追加',
  clear: '全消去',
  keys: '矢印キーでカーソルを動かします（Shiftで大きく移動）。Enterでツールを使います。「移動」では点をつかみ、もう一度押すと置きます。Escで元の位置に戻します。Deleteで消去、数字キーでクラスを選びます。',
} satisfies typeof english;
