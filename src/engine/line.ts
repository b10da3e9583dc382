import type { Fighter } from './pokemon.js';
import { CRITERIA, type Criterion, type LineMode } from './rules.js';

export interface Format {
  mode: LineMode;
  /** Used only in Optimise. */
  criterion: Criterion;
}

/** Every format that plays differently from the rest. */
export const FORMATS: readonly Format[] = [
  { mode: 'set', criterion: 'hp' },
  { mode: 'rotate', criterion: 'hp' },
  ...CRITERIA.map((criterion): Format => ({ mode: 'optimise', criterion })),
];

/** A team's living Pokémon, front first. The fighter stays at the front until it returns or faints. */
export interface Line {
  line: Fighter[];
  /** In Optimise, whether SPECIAL has flipped the sort direction. */
  descending: boolean;
}

export function lineUp(team: readonly Fighter[], format: Format): Fighter[] {
  if (format.mode === 'set') return team.toReversed();
  if (format.mode === 'rotate') return [...team];
  const sorted: Line = { line: [], descending: false };
  for (const fighter of team) {
    sorted.line.unshift(fighter);
    returnFighter(sorted, format);
  }
  return sorted.line;
}

/** Moves the front Pokémon to where a survivor goes. */
export function returnFighter({ line, descending }: Line, { mode, criterion }: Format): void {
  if (mode === 'set') return;
  const fighter = line[0]!;
  let place = 0;
  while (place + 1 < line.length) {
    const next = line[place + 1]!;
    if (mode === 'optimise') {
      const lead = stat(fighter, criterion) - stat(next, criterion);
      if (descending ? lead >= 0 : lead <= 0) break;
    }
    line[place++] = next;
  }
  line[place] = fighter;
}

export function removeFighter({ line }: Line): void {
  for (let place = 1; place < line.length; place++) line[place - 1] = line[place]!;
  line.pop();
}

/** What SPECIAL does to a line once its fighter has returned. */
export function reorder(state: Line, { mode }: Format): void {
  const { line } = state;
  const half = line.length >> 1;
  if (mode === 'set') reverse(line, 0, half - 1);
  else if (mode === 'rotate') reverse(line, line.length - half, line.length - 1);
  else {
    reverse(line, 0, line.length - 1);
    state.descending = !state.descending;
  }
}

/** The line as SPECIAL would leave it, without changing anything. */
export function lineAfterSpecial(state: Line, format: Format): Fighter[] {
  const preview: Line = { line: [...state.line], descending: state.descending };
  returnFighter(preview, format);
  reorder(preview, format);
  return preview.line;
}

function reverse(line: Fighter[], from: number, to: number): void {
  for (; from < to; from++, to--) {
    const held = line[from]!;
    line[from] = line[to]!;
    line[to] = held;
  }
}

// Named reads are several times quicker than `fighter[criterion]`, and search lives here.
function stat(fighter: Fighter, criterion: Criterion): number {
  switch (criterion) {
    case 'level':
      return fighter.level;
    case 'hp':
      return fighter.hp;
    case 'attack':
      return fighter.attack;
    case 'defence':
      return fighter.defence;
    case 'speed':
      return fighter.speed;
  }
}
