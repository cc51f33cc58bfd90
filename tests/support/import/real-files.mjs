import { pathToFileURL } from 'node:url';

// Public data sets as they are found in the wild. They are not part of the repository: REAL_FILES names their folder.
export const folder = process.env.REAL_FILES && pathToFileURL(`${process.env.REAL_FILES}/`);
export const noFolder = !folder && 'REAL_FILES names no folder';

// The name, the rows, the first and last feature and the label (from 1), and the sum of all features.
export const files = [
  ['iris.data', 150, 1, 4, 5, 2078.2],
  ['iris_kaggle.csv', 150, 2, 5, 6, 2078.2],
  ['iris_r_writecsv.csv', 150, 2, 5, 6, 2078.7],
  ['iris_ko.csv', 150, 1, 4, 5, 2078.2],
  ['iris.xlsx', 150, 1, 4, 5, 2078.2],
  ['penguins.csv', 342, 3, 6, 1, 1526600],
  ['wine.data', 178, 2, 14, 1, 159975.296],
  ['wine_italy_semicolon.csv', 178, 2, 14, 1, 159975.296],
  ['wdbc.data', 569, 3, 32, 2, 1056474.46],
  ['sonar.csv', 208, 1, 60, 61, 3510.8897],
  ['seeds_dataset.csv', 210, 1, 7, 8, 10137.3759],
];
