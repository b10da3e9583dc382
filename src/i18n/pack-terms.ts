import type { Messages } from './messages.js';

// The names in a pack that the catalogue translates. Any other name is the pack's own, and stays as written.

type Terms<Prefix extends string> = ReadonlyMap<string, Extract<keyof Messages, `${Prefix}-${string}`>>;

export const TYPE_KEYS: Terms<'type'> = new Map([
  ['Normal', 'type-normal'],
  ['Fire', 'type-fire'],
  ['Water', 'type-water'],
  ['Electric', 'type-electric'],
  ['Grass', 'type-grass'],
  ['Ice', 'type-ice'],
  ['Fighting', 'type-fighting'],
  ['Poison', 'type-poison'],
  ['Ground', 'type-ground'],
  ['Flying', 'type-flying'],
  ['Psychic', 'type-psychic'],
  ['Bug', 'type-bug'],
  ['Rock', 'type-rock'],
  ['Ghost', 'type-ghost'],
  ['Dragon', 'type-dragon'],
  ['Dark', 'type-dark'],
  ['Steel', 'type-steel'],
  ['Fairy', 'type-fairy'],
]);

export const UNIT_KEYS: Terms<'unit'> = new Map([
  ['Siege Machine', 'unit-siege-machine'],
  ['Archer', 'unit-archer'],
  ['Knight', 'unit-knight'],
  ['Footman', 'unit-footman'],
]);
