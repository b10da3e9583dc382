import { LINE_MODES } from '../../engine/rules.js';
import { TOP_FLOOR } from '../../engine/tower.js';

/** The case's rows, and the progress that earns each badge. Ids are stored, and a goal must never rise. */
export const BADGE_ROWS = {
  battle: {
    'first-win': 1,
    'last-stand': 1,
    'photo-finish': 1,
    flawless: 1,
    underdog: 1,
    evolution: 1,
    specialist: 1,
    'all-rounder': LINE_MODES.length,
    mastermind: 1,
  },
  career: {
    graduate: 5,
    pokedex: 15,
    breeder: 20,
    'fair-fight': 1,
    contender: 1,
    champion: 1,
    general: 1,
    'long-shot': 1,
    insight: 1,
  },
  journey: {
    climber: 3,
    'high-rise': 10,
    summit: TOP_FLOOR,
    'week-streak': 7,
    'month-streak': 30,
    scout: 6,
    explorer: 12,
    unscathed: 1,
    pathfinder: 4,
  },
  album: { 'first-catch': 1, 'family-tree': 10, collector: 50, curator: 100, 'full-album': 1 },
} as const;

export type BadgeRow = keyof typeof BADGE_ROWS;
export type Badge = { [Row in BadgeRow]: keyof (typeof BADGE_ROWS)[Row] }[BadgeRow];

export const GOALS: Record<Badge, number> = {
  ...BADGE_ROWS.battle,
  ...BADGE_ROWS.career,
  ...BADGE_ROWS.journey,
  ...BADGE_ROWS.album,
};
export const BADGES = Object.keys(GOALS) as Badge[];
export const ROWS = Object.keys(BADGE_ROWS) as BadgeRow[];

export function badgesIn(row: BadgeRow): Badge[] {
  return Object.keys(BADGE_ROWS[row]) as Badge[];
}
