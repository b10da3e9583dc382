import { ButtonStyle } from 'discord.js';
import type { Contender } from '../engine/battle.js';
import { formName } from '../engine/pokemon.js';
import { ENEMIES_TO_ADVANCE, isTowerOver, TOP_FLOOR } from '../engine/tower.js';
import type { BattleGame } from '../model/game.js';
import type { Purpose } from '../model/modes/index.js';
import { opensNextFloor, scoreOf, type TowerProgress, type TowerScore } from '../model/modes/tower.js';
import type { Member } from '../model/seat.js';
import { controlId } from './controls.js';
import { fightersOf, figureOf } from './figures.js';
import type { Ending } from './results.js';
import { enemyName } from './seats.js';
import { giftNote } from './team.js';
import { hearts, lines, literal, plural, unbroken } from './text.js';
import { button, buttonRows, COLOURS, field, type View } from './view.js';

export function towerScoreLine({ lives, enemyLives, enemiesDefeated }: TowerScore): string {
  const enemies = enemyLives.map((left, index) =>
    left === 0 ? `~~${enemyName(index)}~~` : `${enemyName(index)} ${left}`,
  );
  return `You have ${hearts(lives)}. Enemies defeated: **${enemiesDefeated}**\n-# Enemy lives: ${enemies.join(' · ')}`;
}

export function towerEnding(game: BattleGame, purpose: Extract<Purpose, { type: 'tower' }>): Ending {
  const { text, label } = whatFollows(purpose.floor, purpose);
  const over = purpose.lives === 0 || purpose.enemyLives.every((left) => left === 0);
  const climb = (instant: boolean): string =>
    controlId('climb', game.seats[0].userId ?? '0', purpose.runId, purpose.number, over, instant);
  const byTurns = game.instant ? [button('Play by turns', climb(false))] : [];
  return {
    text: lines(text, towerScoreLine(purpose)),
    buttons: [button(label, climb(game.instant), ButtonStyle.Primary), ...byTurns],
  };
}

export function progressView(member: Member, { run, trainer, player, gifted }: TowerProgress): View {
  const { tower, floor } = run;
  const { text, label } = whatFollows(floor, scoreOf(tower));
  const over = isTowerOver(tower);
  const next = over ? undefined : tower.next;
  const names = (side: Contender): string =>
    fightersOf(side, run.rules)
      .map((fighter) => unbroken(`${literal(formName(fighter))} Lv ${fighter.level}`))
      .join(', ');
  const pictured = (side: Contender, lives: number) => ({ lives, team: fightersOf(side, run.rules).map(figureOf) });
  const climb = (instant: boolean): string => controlId('climb', member.id, run.id, run.battles, over, instant);
  return {
    card: {
      title: `🗼 Battle Tower · Floor ${floor}`,
      description: lines(
        gifted && giftNote(member.name, false),
        text ?? `Next up: **${enemyName(tower.next)}**. Take every enemy life before you lose yours.`,
        `Enemies defeated: **${tower.enemiesDefeated}** · Best floor: **${trainer.tower.best?.floor ?? 'none yet'}**`,
      ),
      colour: COLOURS.tower,
      fields: [
        field(`${literal(member.name)} · ${hearts(tower.lives)}`, names(player)),
        ...tower.enemies.map((enemy, index) =>
          field(
            `${index === next ? '▶ ' : ''}${enemyName(index)} · ${hearts(enemy.lives)}`,
            enemy.lives > 0 ? names(enemy) : 'Beaten',
          ),
        ),
      ],
      footer: 'Both teams heal before each battle, and keep their levels.',
      scene: {
        kind: 'tower',
        floor,
        player: pictured(player, tower.lives),
        enemies: tower.enemies.map((enemy, index) => ({ name: enemyName(index), ...pictured(enemy, enemy.lives) })),
        next,
      },
    },
    rows: buttonRows(button(label, climb(true), ButtonStyle.Primary), button('Play by turns', climb(false))),
  };
}

function whatFollows(floor: number, { lives, enemyLives }: TowerScore): { text?: string; label: string } {
  if (lives === 0)
    return { text: `💀 **The run is over** on floor ${floor}. Your Pokémon keep their levels.`, label: 'Rematch' };
  if (enemyLives.some((left) => left > 0)) return { label: 'Next battle' };
  const cleared = `🎉 **Floor ${floor} cleared!**`;
  if (opensNextFloor(floor, enemyLives.length))
    return { text: `${cleared} Floor ${floor + 1} is open.`, label: 'Next floor' };
  const why =
    floor === TOP_FLOOR
      ? 'That is the top of the tower.'
      : `Beat at least ${plural(ENEMIES_TO_ADVANCE, 'enemy', 'enemies')} to open the next.`;
  return { text: `${cleared} ${why}`, label: 'Rematch' };
}
