/** One measured row. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that it should be. */
  target: number;
}
