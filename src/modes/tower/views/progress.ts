import { ButtonStyle } from 'discord.js';
import type { Contender } from '../../../engine/battle.js';
import { ENEMIES_TO_ADVANCE, isTowerOver, TOP_FLOOR } from '../../../engine/tower.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Member } from '../../../model/seat.js';
import type { Trainer } from '../../../model/trainer.js';
import { controlId } from '../../../views/controls.js';
import { fighterName, fightersOf, figureOf } from '../../../views/figures.js';
import { giftNote } from '../../../views/players/team.js';
import { enemyName } from '../../../views/seats.js';
import { dotted, lines, literal, paragraph, small, unbroken } from '../../../views/text.js';
import { button, buttonRows, COLOURS, confirmation, field, type View } from '../../../views/view.js';
import type { TowerProgress } from '../model/progress.js';
import {
  enemyLivesLeft,
  opensNextFloor,
  reachedTop,
  scoreOf,
  type TowerRun,
  type TowerScore,
} from '../model/purpose.js';
import { summit } from './summit.js';
import { towerPicture } from './tower-picture.js';

const MOST_HEARTS = 5;

export function progressView(t: Translator, member: Member, { run, trainer, player, gifted }: TowerProgress): View {
  const { tower, floor } = run;
  const { text, label } = whatFollows(t, floor, scoreOf(tower));
  const top = reachedTop(floor, scoreOf(tower)) ? summit(t, player, run.rules, trainer.tower.best?.battles) : undefined;
  const over = isTowerOver(tower);
  const next = over ? undefined : tower.next;
  const names = (side: Contender): string =>
    t.list(
      fightersOf(side, run.rules).map((fighter) =>
        unbroken(`${literal(fighterName(t, fighter))} ${t('stat-level', { level: fighter.level })}`),
      ),
      'commas',
    );
  const pictured = (side: Contender, lives: number) => ({ lives, team: fightersOf(side, run.rules).map(figureOf) });
  const climb = (instant: boolean): string => controlId('climb', member.id, run.id, run.battles, over, instant);
  return {
    card: {
      title: t('tower-title', { floor }),
      description: lines(
        gifted && giftNote(t, member.name, false),
        top?.text ?? text ?? t('tower-next-up', { enemy: enemyName(t, tower.next) }),
        dotted(
          t('tower-defeated', { count: tower.enemiesDefeated }),
          t('tower-best-floor', { floor: trainer.tower.best?.floor ?? 0 }),
        ),
        ladderCount(t, trainer),
      ),
      colour: COLOURS.tower,
      fields: [
        field(dotted(literal(member.name), t('tower-lives', livesOf(tower.lives))), names(player)),
        ...tower.enemies.map((enemy, index) =>
          field(
            dotted(`${index === next ? '▶ ' : ''}${enemyName(t, index)}`, t('tower-lives', livesOf(enemy.lives))),
            enemy.lives > 0 ? names(enemy) : t('tower-beaten'),
          ),
        ),
      ],
      footer: t('tower-footer'),
      scene:
        top?.scene ??
        towerPicture(t, {
          floor,
          player: pictured(player, tower.lives),
          enemies: tower.enemies.map((enemy, index) => ({
            name: enemyName(t, index),
            ...pictured(enemy, enemy.lives),
          })),
          next,
        }),
    },
    rows: buttonRows(button(label, climb(true), ButtonStyle.Primary), button(t('tower-button-by-turns'), climb(false))),
  };
}

/** The ladder changes only with a new best floor, so until then this is where the cost of giving up shows. */
function ladderCount(t: Translator, { tower: { battles, unfought = 0, best } }: Trainer): string | false {
  if (unfought === 0 || best?.floor === TOP_FLOOR) return false;
  return small(t('tower-ladder-count', { total: battles + unfought, unfought }));
}

/** Asks before a new run replaces `run`. */
export function restartView(t: Translator, run: TowerRun, enemies: number, floor: number): View {
  return confirmation(
    paragraph(t('tower-restart-question', { floor: run.floor }), givingUpCost(t, scoreOf(run.tower))),
    t('tower-restart-yes'),
    controlId('restart', run.id, enemies, floor),
    t('tower-keep-run'),
  );
}

export function quitView(t: Translator, run: TowerRun): View {
  return confirmation(
    paragraph(t('tower-quit-question', { floor: run.floor }), givingUpCost(t, scoreOf(run.tower))),
    t('tower-quit-yes'),
    controlId('quit', run.id),
    t('tower-keep-run'),
  );
}

export function givingUpCost(t: Translator, score: TowerScore): string {
  return t('tower-giving-up-cost', { left: enemyLivesLeft(score) });
}

export function livesOf(lives: number): { lives: number; hearts: string } {
  return { lives, hearts: '❤️'.repeat(Math.min(lives, MOST_HEARTS)) };
}

/** How the run has ended, if it has, and the label of the button that goes on from there. */
export function whatFollows(
  t: Translator,
  floor: number,
  { lives, enemyLives }: TowerScore,
): { text?: string; label: string } {
  if (lives === 0) return { text: t('tower-run-over', { floor }), label: t('button-rematch') };
  if (enemyLives.some((left) => left > 0)) return { label: t('tower-button-next-battle') };
  const cleared = t('tower-cleared', { floor });
  if (opensNextFloor(floor, enemyLives.length)) {
    return {
      text: paragraph(cleared, t('tower-floor-open', { floor: floor + 1 })),
      label: t('tower-button-next-floor'),
    };
  }
  const why = enemyLives.length < ENEMIES_TO_ADVANCE && t('tower-too-few', { enemies: ENEMIES_TO_ADVANCE });
  return { text: paragraph(cleared, why), label: t('button-rematch') };
}
