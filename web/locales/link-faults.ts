import type { Language } from './languages.ts';

// All languages together, since a link can fail before the lab has chosen one.

const en = {
  damaged: 'This link is cut short or garbled, so its experiment cannot be opened. Ask for the whole link.',
  newer: 'This link was made with a newer version of perceptron-lab.',
  tooLarge: 'This experiment is too large for a link or an embed: the limit is 5 MB unpacked.',
  fileTooLarge: 'This file is too large to be an experiment: the limit is 500 MB.',
  notExperiment: 'This file is not an experiment, or it is cut short. Experiment files are saved from Share.',
  unreachable: 'The experiment’s file could not be fetched. Check its address, and that its server allows this site.',
  elsewhere: 'This experiment is too large for a link, so only the tab that made it has it. Ask for its file.',
};

export type Fault = keyof typeof en;

export const faults: Record<Language, typeof en> = {
  en,
  ja: {
    damaged: 'リンクが途中で切れているか壊れているため、実験を開けません。リンク全体をもう一度入手してください。',
    newer: 'このリンクは、より新しいバージョンのperceptron-labで作られています。',
    tooLarge: 'この実験はリンクや埋め込みには大きすぎます。上限は展開後5 MBです。',
    fileTooLarge: 'このファイルは実験ファイルとしては大きすぎます。上限は500 MBです。',
    notExperiment: '実験ファイルではないか、途中で切れています。実験ファイルは「共有」から保存します。',
    unreachable: '実験ファイルを取得できません。アドレスと、サーバーがこのサイトを許可しているかを確認してください。',
    elsewhere: 'この実験はリンクに収まらないため、作成したタブにしかありません。実験ファイルを入手してください。',
  },
  ko: {
    damaged: '링크가 잘렸거나 손상되어 실험을 열 수 없습니다. 전체 링크를 다시 받으세요.',
    newer: '이 링크는 더 새로운 버전의 perceptron-lab에서 만들어졌습니다.',
    tooLarge: '이 실험은 링크나 임베드에 담기에 너무 큽니다. 한도는 압축을 푼 크기로 5 MB입니다.',
    fileTooLarge: '실험 파일이라고 하기에는 너무 큽니다. 한도는 500 MB입니다.',
    notExperiment: "실험 파일이 아니거나 중간에 잘렸습니다. 실험 파일은 '공유'에서 저장합니다.",
    unreachable: '실험 파일을 가져올 수 없습니다. 주소가 맞는지, 서버가 이 사이트를 허용하는지 확인하세요.',
    elsewhere: '이 실험은 링크에 담기에 너무 커서 만든 탭에만 있습니다. 실험 파일을 받으세요.',
  },
};
