import type english from '../en/sharing.ts';

export default {
  close: '閉じる',
  pages: { link: 'リンク', embed: '埋め込み', files: 'ダウンロード' },
  copy: 'コピー',
  copied: 'コピーしました。',
  copyByHand: 'ここではブラウザがコピーを許可していません。選択済みなので、Ctrl+C か ⌘C を押してください。',

  linkIntro:
    'リンクには、描いた点も含めて実験全体が入っています。読み込んだ表は、使っている部分だけが入ります。どこにもアップロードされません。',
  qr: 'リンクのQRコード',
  enlarge: 'QRコードを拡大',
  noQr: 'このリンクは長すぎてQRコードにできません。',
  longLink: '長いリンクはチャットやメールで切れることがあります。その場合は実験ファイルを送ってください。',
  tooLargeForLink:
    'この実験はリンクに収まりません。実験ファイルを送ってください。「共有」→「ダウンロード」で開けます。',
  saveExperiment: '実験ファイルを保存',
  reach: {
    local:
      'localhostまたは内部ネットワークで動いているため、その中でしか使えません。共有するにはサイトを公開してください。',
    insecure:
      'このラボのアドレスはhttpで始まるため、httpsのサイトの記事ではブロックされます。httpsで公開されているラボから共有してください。',
    file: 'ファイルから開いているため、リンクはこのコンピューターでしか使えません。ほかの人には実験ファイルを送ってください。',
  },
  noAddress:
    'このラボにはWebアドレスがありません（ファイルから開いたか、別のサイトに組み込まれています）。公開されているラボから共有するか、実験ファイルを送ってください。',

  way: '埋め込み方法',
  ways: { script: 'scriptタグ', frame: 'iframe', pen: 'CodePen', image: '画像' },
  wayHints: {
    script: 'HTMLを自由に書けるサイト向けです。サイトの幅と配色に合わせて表示されます。',
    frame: '多くの学習管理システムなど、スクリプトは不可でもiframeは使えるサイト向けです。',
    pen: 'Qiita、Zenn、velog向けです。Penを保存してから記事に埋め込んでください。',
    image: 'それ以外のサイト向けです。画像をアップロードして、実験へのリンクを付けます。',
  },
  show: '表示するもの',
  shown: { controls: '操作欄', status: '結果', transport: '再生', tools: '点の編集', panels: 'すべてのタブ' },
  view: (name) => `「${name}」タブ`,
  lock: '固定するもの',
  everything: 'すべて',
  theme: '配色',
  themes: { auto: '自動', light: 'ライト', dark: 'ダーク' },
  preview: 'プレビュー',
  openPen: 'CodePenで開く',
  saveImage: '画像を保存',
  needsFile: 'この実験はタグに収まりません。実験ファイル（5 MBまで）を記事と同じ場所に置いてください。',
  tooLargeToEmbed: 'この方法には実験が大きすぎます。scriptタグと実験ファイル、または画像を使ってください。',
  title: 'Perceptron Lab',
  openInLab: 'この実験をPerceptron Labで開く',
  downloadFile: 'この実験のファイル（Perceptron Lab用）',
  imageAlt: (status) => `決定領域。${status}`,

  figure: (index) => `図${index}`,
  data: 'データ',
  history: '重みの履歴',
  python: 'NumPyとmatplotlibのスクリプト',
  ofRun: (what, run) => `${what}（実行${run}）`,
  experiment: '実験全体',
  films: { animation: '再生のアニメーション', filmstrip: '再生のコマ割り画像' },
  saveAs: (what, format) => `${format}で保存：${what}`,
  openFile: '実験ファイルを開く…',
  ifBlocked: 'ダウンロードが始まらない場合は、このフレームで禁止されています。ここからコピーしてください。',

  comments: {
    title: (rule, textbook) => `Perceptron Labの実行を再現します：${rule}（${textbook}の流儀）`,
    rows: '各点は、特徴量とクラスの番号からなります。',
    heldBack: 'これらの行はテスト用に取り分けます。',
    joinsAt: '各点が学習に加わるエポック（0始まり）。',
    constantColumn: '定数の列は0になります',
    leftToRight: 'X @ w + b と同じですが、必ず左から順に足します。境界上では最後の1ビットで結果が変わるためです。',
    answers: { pocket: 'これまでで最良の重み', average: '各サンプル後の重みの平均を結果とする' },
    overflow: 'この先は数値があふれます',
    oneVsRest: 'クラスごとに1つのニューロンを、残り全部を相手に学習します。',
    slice: 'ほかの特徴量を平均値にした断面',
  },
} satisfies typeof english;
