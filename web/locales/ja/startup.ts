import type english from '../en/startup.ts';

export default {
  name: '日本語',
  missing: 'このページの一部を読み込めませんでした。接続を確認してください。',
  retry: '再試行',
  tooOld: (browsers) =>
    `このブラウザーは古いため、Perceptron Labを使えません。次のバージョン以降をお使いください：${browsers}`,
} satisfies typeof english;
