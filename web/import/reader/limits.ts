export const limits = {
  /** Of a file, or of a workbook once it is unpacked. */
  megabytes: 50,
  rows: 1_000_000,
  features: 256,
  cells: 20_000_000,
  classes: 10,
  magnitude: 1e100,
  /** As in Excel. */
  columns: 16_384,
  lineLength: 1_000_000,
} as const;

export const maxBytes = limits.megabytes * 2 ** 20;
