import { limits as coreLimits } from '#core-constants';

const { rows, features, cells, classes, magnitude } = coreLimits;

export const limits = {
  /** Of a file, or of a workbook once it is unpacked. */
  megabytes: 50,
  rows,
  features,
  cells,
  classes,
  magnitude,
  /** As in Excel. */
  columns: 16_384,
  lineLength: 1_000_000,
} as const;

export const maxBytes = limits.megabytes * 2 ** 20;
