import { type Character, type Seat, trainerClass } from '../model/seat.js';

const NAMES: Record<Character, string> = {
  computer: 'Computer',
  puzzle: 'Puzzle',
  'former-trainer': 'A former trainer',
  youngster: 'Youngster',
  lass: 'Lass',
  hiker: 'Hiker',
  swimmer: 'Swimmer',
  biker: 'Biker',
  sailor: 'Sailor',
  juggler: 'Juggler',
  scientist: 'Scientist',
  tamer: 'Tamer',
  ace: 'Ace',
};

export function seatName(seat: Seat): string {
  return seat.character === undefined ? seat.name : NAMES[seat.character];
}

export function enemyName(index: number): string {
  return NAMES[trainerClass(index)];
}
