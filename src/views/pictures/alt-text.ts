import { SIDES, type Winner } from '../../engine/sides.js';
import { plural } from '../text.js';
import { hpReading, isAlive, percentages, SIDE_NAMES } from './captions.js';
import type { BattleScene, ChartScene, Figure, RiskScene, Scene, TeamScene, TowerScene } from './scenes.js';

const LIMIT = 1024;

/** The picture in words, within Discord's limit for an attachment's description. */
export function altText(scene: Scene): string {
  const text = sentences(scene).join(' ');
  return text.length <= LIMIT ? text : `${text.slice(0, LIMIT - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

function sentences(scene: Scene): string[] {
  switch (scene.kind) {
    case 'battle':
      return battle(scene);
    case 'team':
      return team(scene);
    case 'tower':
      return tower(scene);
    case 'risk':
      return risk(scene);
    case 'chart':
      return chart(scene);
  }
}

function introduce({ name, level, type }: Figure): string {
  return `${name}, level ${level} ${type}`;
}

function result(winner: Winner): string {
  return winner === null ? 'It is a draw.' : `${SIDE_NAMES[winner]} wins.`;
}

function battle({ teams, turn, winner }: BattleScene): string[] {
  const sides = SIDES.flatMap((side) => {
    const [fighter] = teams[side];
    if (!fighter) return [];
    const health = isAlive(fighter) ? `${hpReading(fighter)} HP` : 'fainted';
    const standing = `${teams[side].filter(isAlive).length} of ${teams[side].length} standing`;
    return `${SIDE_NAMES[side]}: ${introduce(fighter)}, ${health}; ${standing}.`;
  });
  return [`A Pokémon battle, turn ${turn}.`, ...(winner === undefined ? [] : [result(winner)]), ...sides];
}

function team({ team: members }: TeamScene): string[] {
  const full = members.map(
    (member) =>
      `${introduce(member)}: HP ${Math.ceil(member.maxHp)}, attack ${Math.round(member.attack)}, ` +
      `defence ${Math.round(member.defence)}, speed ${Math.round(member.speed)}.`,
  );
  if (members.length === 1) return full;
  return [`A team of ${members.length}.`, ...(members.length > 6 ? members.map((one) => `${introduce(one)}.`) : full)];
}

function tower({ floor, player, enemies, next }: TowerScene): string[] {
  const lives = (count: number) => plural(count, 'life', 'lives');
  return [
    `Battle Tower, floor ${floor}. The player has ${lives(player.lives)}.`,
    ...enemies.map(
      (enemy, index) =>
        `${enemy.name}: ${enemy.lives > 0 ? lives(enemy.lives) : 'beaten'}${index === next ? ', up next' : ''}.`,
    ),
  ];
}

function risk({ armies, dice, chance, winner }: RiskScene): string[] {
  return [
    'A Risk match.',
    winner === undefined ? `Red's chance is ${percentages(chance)[0]}%.` : result(winner),
    ...SIDES.map((side) => {
      const units = armies[side].filter((unit) => unit.recruited > 0);
      const army = units.map((unit) => `${unit.name} ${unit.alive} of ${unit.recruited}`).join(', ');
      const hits = plural(dice[side].filter((die) => die.hit).length, 'hit');
      const roll = dice[side].length > 0 ? `; ${hits} from ${plural(dice[side].length, 'die', 'dice')}` : '';
      return `${SIDE_NAMES[side]}: ${army}${roll}.`;
    }),
  ];
}

function chart({ leads, turningPoint }: ChartScene): string[] {
  const turns = leads.slice(1);
  return [
    `A chart of who was ahead over ${plural(turns.length, 'turn')}.`,
    `Red led after ${turns.filter((lead) => lead > 0).length} and Blue after ${turns.filter((lead) => lead < 0).length}.`,
    ...(turningPoint === undefined ? [] : [`The turning point was turn ${turningPoint}.`]),
  ];
}
