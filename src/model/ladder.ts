export const LADDERS = ['pokemon', 'risk', 'tower', 'daily'] as const;

export type LadderName = (typeof LADDERS)[number];

export interface LadderRow {
  place: number;
  name: string;
  score: number[];
}

export interface LadderPage {
  ladder: LadderName;
  /** Counted from 0. */
  page: number;
  pages: number;
  total: number;
  rows: LadderRow[];
  own?: LadderRow & { page: number };
}
