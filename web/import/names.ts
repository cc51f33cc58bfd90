import { tidy } from './cells.ts';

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
  /^id(?: |$)|(?:^| |[^\p{Script=Latin}])id$|^(?:#|index|idx|(?:row|user|student|sample|patient|customer)id|row ?(?:names?|index|no|num|number)|unnamed 0(?: \d)?|学籍|連番|학번|순번|연번)$|(?:番号|번호)$/u.test(
    words,
  );

/** Names of an id that a measurement may have too: NO is also a gas. */
export const mayBeIdName = (words: string): boolean =>
  /^(?:row|obs|serial|number|key)$|(?:^| )(?:no|nr)$|^(?:serial|sample|student|case|record|roll|sample code) (?:number|index)$/.test(
    words,
  );

export const isYearName = (words: string): boolean =>
  /^(?:year|yr|jahr|année|año|年|年度|西暦|년|년도|연도)$/.test(words);

export const isSummaryName = (words: string): boolean =>
  /^(?:(?:grand )?totals?|sum|summe|gesamt|mean|average|avg|median|min|max|sd|std|stdev|count|合計|総計|計|平均値?|標準偏差|합계|총계|계|평균|표준 ?편차)$/.test(
    words,
  );
