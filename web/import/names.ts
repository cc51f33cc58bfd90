import { type Cell, tidy } from './cells.ts';

/** A column's name as lower-case words: "PassengerId" and "passenger_id" both give "passenger id". */
export const wordsOf = (name: string): string =>
  tidy(name.slice(0, 200))
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim();

/** Names of a label column, the surest first. */
const labelNames = [
  /^(?:(?:\S+ )?(?:labels?|target)|ラベル|正解(?:ラベル)?|目的変数|레이블|라벨|정답|타[깃겟])$/,
  /^(?:species|variety|cultivar|diagnosis|outcome|survived|result|passed|品種|種|診断|合否|結果|품종|종|진단|합격 ?여부|결과)$/,
  /^(?:class(?:es|e| name| id)?|klasse|clase|クラス|分類|클래스|분류)$/,
  /^(?:category|type|kind|group|種類|種別|カテゴリー?|区分|종류|범주|구분)$/,
];

/** 0 for the surest name of a label, more for a less sure one, and -1 for any other name. */
export const labelRank = (name: string): number => {
  const words = wordsOf(name);
  return labelNames.findIndex((names) => names.test(words));
};

export const isIdName = (words: string): boolean =>
  /^id(?: |$)|(?:^| |[^\p{Script=Latin}])id$|^(?:#|index|idx|(?:row|user|student|sample|patient|customer)id|row ?(?:names?|index|no|num|number)|unnamed 0(?: \d)?|zip(?: ?code)?|post(?:al)? ?code|plz|学籍|連番|학번|순번|연번)$|(?:番号|번호)$/u.test(
    words,
  );

/** Names of an id that a measurement may have too: NO is also a gas. */
export const mayBeIdName = (words: string): boolean =>
  /^(?:row|obs|serial|number|key)$|(?:^| )(?:no|nr)$|nummer$|^(?:serial|sample|student|case|record|roll|sample code) (?:number|index)$/.test(
    words,
  );

export const isYearName = (words: string): boolean =>
  /^(?:year|yr|jahr|année|año|年|年度|西暦|년|년도|연도)$/.test(words);

export const isDateName = (words: string): boolean =>
  /(?:^| )(?:date|datetime|timestamp|zeitstempel)(?: |$)|(?:datum|日付|年月日|日時|날짜|일자|일시)$/.test(words);

/** A caption's words. Japanese and Korean tables space out their letters: "合　計". */
export const captionOf = (cell: Cell): string => wordsOf(String(cell)).replace(/(?<=^[^\0-\xff]) (?=[^\0-\xff]$)/, '');

export const isSubtotalName = (caption: string): boolean =>
  /(?:^| )(?:sub ?total|zwischensumme)$|(?:小計|소계)$/.test(caption);

/** Excel puts a group's name before its total, as in "A Total". */
export const isTotalName = (caption: string): boolean =>
  /(?:^| )(?:totals?|summe|ergebnis|요약)(?: n \d+)?$|^(?:sum|(?:ins)?gesamt(?:ergebnis|summe)?|計|계)$|(?:[合総集]計|[합총]계)$/.test(
    caption,
  );

const statistics = [
  /^(?:(?:class|overall) )?(?:mean|average|avg|median)$/,
  /^(?:min(?:imum)?|max(?:imum)?|highest|lowest|count|variance|sd|std|st(?:d|andard)? ?dev(?:iation)?)$/,
  /^(?:mittelwert|durchschnitt|standardabweichung|varianz|anzahl)$/,
  /^(?:(?:クラス|全体|学年)?平均[値点]?|中央値|最[大小高低][値点]?|標準偏差|分散)$/,
  /^(?:(?:반|전체|학급)? ?평균|중앙값|최[댓솟대소]값?|최[고저]점?|표준 ?편차|분산)$/,
];

export const isSummaryName = (caption: string): boolean =>
  isTotalName(caption) || isSubtotalName(caption) || statistics.some((names) => names.test(caption));

const summaryWords =
  /^(?:summar(?:y|ies)|statistics|stats|centroids?|mittelwerte|summen|zusammenfassung)$|平均|中央値|標準偏差|[合集統]計|要約|평균|중앙값|편차|[합집통]계|요약/;

/** Whether a caption speaks of a statistic anywhere, as "Means by species" does. */
export const mentionsSummary = (cell: Cell): boolean =>
  captionOf(cell)
    .replace(/\b(st(?:d|andard)?) (?=dev)/g, '$1')
    .split(' ')
    .some((word) => summaryWords.test(word) || isSummaryName(word) || isSummaryName(word.replace(/s$/, '')));
