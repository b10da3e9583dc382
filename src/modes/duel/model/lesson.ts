import { startBattle } from '../../../engine/battle.js';
import { battleRules, DEFAULT_RULES, type Species } from '../../../engine/rules.js';
import { LINE_SIZE, type PickedLine, type Pool, sealedSetup } from '../../../engine/sealed.js';
import { playOut } from '../../../engine/turn.js';

// The lesson takes nothing from the pack. Its five greenest rows just fit the budget, and the dearest is a poor buy.

function species(name: string, price: number, hp: number, attack: number): Species {
  return { name, type: 'Normal', hp, attack, defence: 8, speed: 10, line: [name], price };
}

export const LESSON_POOL: Pool = {
  species: [
    species('Chansey', 9, 40, 14),
    species('Snorlax', 8, 80, 26),
    species('Lickitung', 7, 30, 14),
    species('Tauros', 6, 60, 26),
    species('Porygon', 5, 20, 14),
    species('Kangaskhan', 5, 60, 22),
    species('Eevee', 4, 50, 20),
    species('Jigglypuff', 3, 20, 10),
    species('Meowth', 2, 40, 20),
    species('Rattata', 1, 10, 10),
  ],
  budget: 25,
  lineSize: LINE_SIZE,
  rules: battleRules(DEFAULT_RULES),
  chart: { types: ['Normal'], effectiveness: [[1]] },
};

export const TEACHERS_LINE: PickedLine = [1, 3, 5, 7, 9];

export function beatsTeacher(line: PickedLine): boolean {
  return playOut(startBattle(sealedSetup(LESSON_POOL, [line, TEACHERS_LINE]))) === 0;
}
