import type en from '../en/reader.ts';

const count = (n: number): string => n.toLocaleString('ja');
const column = (title: string | number): string => (typeof title === 'number' ? `${title}列目` : `「${title}」列`);
const list = (items: string[]): string => items.map((item) => `「${item}」`).join('');

// Model-written.
export default {
  notBytes: 'ファイルの内容を Uint8Array で、またはテキストを文字列で渡してください。',
  unknownOption: (name, known) => `「${name}」というオプションはありません。使えるのは ${known.join('、')} です。`,
  badOption: (name, examples) => `${name} の値が正しくありません。指定できる値の例：${examples}`,
  unknownEncoding: (name) =>
    `文字コード「${name}」には対応していません。utf-8、shift_jis、euc-kr、utf-16le などを指定してください。`,
  unknownSheet: (name, sheets) => `シート「${name}」はありません。あるのは${list(sheets)}です。`,
  unknownColumn: (name, columns) =>
    `「${name}」という列はありません。0から数えた番号か、${list(columns)}などの列名で指定してください。`,
  duplicateName: (name) => `「${name}」という列が複数あります。0から数えた番号で指定してください。`,
  unknownClass: (name, label) => `${column(label)}が「${name}」である有効な行はありません。`,
  chosenTwice: (title) =>
    `${column(title)}が重複して選ばれています。ラベルか特徴量のどちらかに、1回だけ選んでください。`,

  empty: 'ファイルが空か、見出ししかありません。数値とラベルの入った行が必要です。',
  otherFormat: (format) =>
    `${format} 形式のファイルは読み込めません。表を CSV か xlsx で保存するか、セルをコピーして貼り付けてください。`,
  oldExcel:
    '古い形式の Excel ファイル（xls）か、パスワード付きのブックのようです。CSV か、パスワードなしの xlsx で保存し直してください。',
  archive: (format) => `これは ${format} 形式の圧縮ファイルです。展開して、中の CSV か xlsx ファイルを開いてください。`,
  damagedWorkbook:
    'この xlsx（zip）ファイルは壊れているか、途中で切れています。表計算ソフトから xlsx か CSV で保存し直してください。',
  notUtf8:
    'このファイルは UTF-8 のテキストではありません。文字コードを選ぶか（日本語版 Excel なら Shift_JIS、韓国語版なら CP949、欧米版なら Windows-1252、「Unicode テキスト」なら UTF-16）、「CSV UTF-8」で保存し直してください。',
  wrongEncoding: (name) =>
    `このファイルは ${name} のテキストではありません。別の文字コードを選ぶか、「CSV UTF-8」で保存し直してください。`,

  tooLarge: (megabytes) => `ファイルが大きすぎます。上限は ${megabytes} MB です。`,
  tooLargeUnpacked: (megabytes) =>
    `ブックが大きすぎます。上限は展開後で ${megabytes} MB です。必要なシートだけを CSV で保存してください。`,
  tooManyRows: (limit) => `行が多すぎます。上限は${count(limit)}行です。`,
  tooManyColumns: (limit) => `列が多すぎます。上限は${count(limit)}列です。`,
  tooManyFeatures: (limit) => `特徴量が多すぎます。${count(limit)}個以下になるように選んでください。`,
  tooManyCells: (limit) =>
    `セルの数（行数 × 特徴量の数）が多すぎます。上限は${count(limit)}個です。特徴量を減らしてください。`,
  tooManyClasses: (label, limit) =>
    `ラベル（${column(label)}）のクラスが多すぎます。上限は${limit}個です。別の列をラベルにするか、使うクラスを選んでください。`,
  lineTooLong: (limit) => `長すぎる行があります。1行の上限は${count(limit)}文字です。`,
  hugeNumber: (line, title, limit) =>
    `${line}行目、${column(title)}の数値が大きすぎます。上限は ±${String(limit).replace('+', '')} です。`,

  oneColumn: '表が見つかりません。数値とラベルの、少なくとも2列が必要です。区切り文字を確認してください。',
  noNumbers: (example) =>
    `数値が見つかりません。あるのは「${example}」などの文字だけです。特徴量は、単位を付けない数値でなければなりません。2通りの言葉なら 0 と 1 に置き換えてください。`,
  shortened: (line) =>
    `${line}行目の「...」は、表示が省略された値です。print(X.tolist()) などで、すべての値を表示してください。`,
  unequalLists: (name, labels, rows) =>
    `リスト ${name} の長さは${count(labels)}ですが、データは${count(rows)}行あります。1行に1つずつラベルを書いてください。`,
  badQuote: (line) =>
    `${line}行目の引用符（"）が閉じていないか、閉じた後に文字が続いています。セルの末尾で閉じるか、取り除いてください。`,
  longRow: (line, cells, width) =>
    `表は${width}列ですが、${line}行目にはセルが${cells}個あります。区切り文字を確認し、区切り文字を含むセルは引用符で囲んでください。`,
  shortHeader: (line, names, width) =>
    `${line}行目の列名は${names}個ですが、その下の行にはセルが${width}個あります。区切り文字を含むセル（カンマ区切りの 1,500 など）を引用符で囲むか、この行が見出しかどうかを指定してください。`,
  ambiguousHeader: (line) => `${line}行目が列名なのかデータなのか判断できません。見出し行の有無を指定してください。`,
  ambiguousNumber: (line, title, cell) =>
    `${line}行目、${column(title)}の「${cell}」は、小数点なのか桁区切りなのか判断できません。小数点の記号を選んでください。`,
  mixedDecimals: (title, pointLine, point, commaLine, comma) =>
    `${column(title)}で小数点の記号が混在しています（${pointLine}行目の「${point}」と${commaLine}行目の「${comma}」）。どちらかを直すか、小数点の記号を選んでください。`,
  noLabel: (limit) =>
    `ラベルらしい列（クラスが2〜${limit}個の列）が見つかりません。ラベルの列を選ぶか、追加してください。`,
  noFeatures:
    '特徴量にできる数値の列がありません。文字の列は特徴量にできません。ラベルか特徴量を選び直すか、2通りの言葉を 0 と 1 に置き換えてください。',
  textFeature: (title) => `${column(title)}には数値がないため、特徴量にできません。`,
  noCompleteRows: (line) => `${line}行目以降のすべての行で、選んだ列に欠損があります。別の列を選んでください。`,
  noNumberRows: (line, title, cell) =>
    `使える行がありません。たとえば${line}行目、${column(title)}の「${cell}」は数値ではありません。小数点の記号と特徴量を確認してください。`,
  oneClass: (label, name) =>
    `使える行のラベル（${column(label)}）が「${name}」だけです。学習には2つ以上のクラスが必要です。`,

  gap: (title) => `${column(title)}の値がありません。`,
  notNumber: (title, cell) => `${column(title)}の「${cell}」は数値ではありません。`,
  shortRow: (cells, width) => `セルが足りません（${width}個中${cells}個）。`,
  summaryRow: (caption) => `集計行（「${caption}」）のようです。`,
  secondTable: (line) => `${line}行目から始まる別の表の行のようです。`,
  comment: 'コメント行です。',
  notData: 'データではなく、文字だけの行です。',

  idColumn: '測定値ではなく ID です。',
  yearColumn: '測定値ではなく年です。',
  dateColumn: '測定値ではなく日付です。',
  rowCounter: '行の通し番号です。',
  textColumn: (example) => `「${example}」などの文字が入っています。`,
  emptyColumn: '空の列です。',
  sparseColumn: '列名がなく、ほとんど空です。',
  mirrorColumn: (label) => `この列からラベル（${column(label)}）がわかってしまいます。`,
  secondLabel: 'もう1つのラベルのようです。',
  notChosen: '選ばれていません。',

  mergedLabels: (spellings, label) => `ラベル${list(spellings)}を「${label}」にまとめました。`,
  titleLines: (lines) =>
    `表の上にある${lines.length === 1 ? lines[0] : `${lines[0]}〜${lines.at(-1)}`}行目は読み飛ばしました。`,
  assumedDecimal: (title, cell, value) =>
    `${column(title)}の「${cell}」を ${value} として読みました。もう一方の小数点の記号でも読めます。`,
  percentages: (title) => `${column(title)}のパーセントは小数として読みました（50% は 0.5）。`,
  otherLabel: (title) => `${column(title)}がラベルの可能性もあります。`,
  countingColumn: (title) => `${column(title)}は通し番号のように1ずつ増えていますが、残しました。`,
  hiddenRows: (rows) => `シートで非表示の${count(rows)}行も読み込みました。`,
  hiddenColumn: (title) => `シートで非表示の${column(title)}も読み込みました。`,
  sideways: 'すべての行が別々のクラスになっています。サンプルが列に並んでいる場合は、行と列を入れ替えてください。',
  naClass: '「NA」をクラスとして読みました。クラスの欠損を表している可能性もあります。',
  loneClass: (name, line) =>
    `クラス「${name}」は${line}行目にしかありません。入力ミスか、データではない行かもしれません。`,
  rowsApart: (lines) =>
    `${lines[0]}〜${lines.at(-1)}行目はほかの行から離れていて、各クラスが1行ずつです。データとして読みましたが、集計値かもしれません。`,
  joinedLists: (lines, lists) =>
    lines.length === 1
      ? `${lists}個のリストのうち、最も長い${lines[0]}行目のものだけを読みました。`
      : `${lists}個のリストのうち、${lines.join('、')}行目のものを横に並べました。`,
  otherClasses: (rows) => `ほかのクラスの${count(rows)}行を除きました。`,
} satisfies typeof en;
