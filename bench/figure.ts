/** One measured row. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that it should be, where the project has promised that. */
  target?: number | undefined;
}

export function rounded(value: number, decimals = 0): number {
  return Number(value.toFixed(decimals));
}

/** The least value that a share of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
