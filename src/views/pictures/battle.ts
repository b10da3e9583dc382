import type { Translator } from '../../i18n/translator.js';
import { type Pair, SIDES, type Side, type Winner } from '../../engine/sides.js';
import { shownHp } from '../text.js';
import { backdrop, scatter } from './backdrops.js';
import { GOLD, healthColour, INK, MUTED, mix, PANEL, PAPER, SIDE_COLOURS } from './colours.js';
import type { Figure } from './figure.js';
import { drawBar, drawFigure, drawResult, drawTypeBadge } from './parts.js';
import { type Box, type Pen, textWidth, WIDTH } from './pen.js';
import { describeResult, introduce, isAlive, SIDE_IDS } from './captions.js';
import { defineScene, type Layout } from './scene.js';

interface Facts {
  backdrop: 'grass' | 'tower' | 'arena';
  /** Side 0 is red and on the left, side 1 blue and on the right. Living Pokémon come first, fighter at the front. */
  teams: Pair<Figure[]>;
  turn: number;
  /** Present once the battle is over. */
  winner?: Winner;
}

const STAGE_HEIGHT = 276;
/** The plates would hide this much of the backdrop's sky. */
const SKY_CUT = 72;
const SLOTS_IN_ROW = 6;
const SLOT_PITCH = 64;
const ROW_PITCH = 68;

const LONGEST_READING = 10;

export const battlePicture = defineScene('battle', layOut, describe);

function layOut(t: Translator, scene: Facts): Layout {
  const { teams, winner } = scene;
  const rows = Math.ceil(Math.max(teams[0].length, teams[1].length) / SLOTS_IN_ROW);
  const height = STAGE_HEIGHT + rows * ROW_PITCH + 4;
  return {
    height,
    draw(pen) {
      pen.backdrop(backdrop(scene.backdrop), SKY_CUT);
      pen.fill([0, STAGE_HEIGHT, WIDTH, height - STAGE_HEIGHT], INK);
      for (const side of SIDES) {
        const [fighter] = teams[side];
        if (!fighter) continue;
        if (winner === side) drawConfetti(pen, side);
        const pose = { size: 'portrait', scale: 5, grounded: true, faceRight: side === 0 } as const;
        drawPlate(t, pen, fighter, side);
        drawFigure(pen, fighter, [40 + side * 400, 84, 320, 168], { ...pose, dim: !isAlive(fighter) });
      }
      if (winner === undefined) drawTurn(t, pen, scene.turn);
      else drawResult(t, pen, winner, STAGE_HEIGHT - 40, 3);
      // Last, since a crowded palette costs an icon least.
      for (const side of SIDES) drawLine(pen, teams[side], side);
    },
  };
}

function drawPlate(t: Translator, pen: Pen, fighter: Figure, side: Side): void {
  const x = 8 + side * 396;
  pen.panel([x, 4, 388, 86], INK, SIDE_COLOURS[side]);
  pen.fill([x + 4, 8, 380, 30], SIDE_COLOURS[side]);
  const level = t('picture-level', { level: fighter.level });
  const style = { colour: PAPER, shadow: mix(SIDE_COLOURS[side], INK, 0.6) };
  pen.text(t.species(fighter.name), [x + 12, 8, 356 - textWidth(level, 2), 28], { ...style, scale: 3 });
  pen.text(level, [x + 12, 8, 364, 28], { ...style, scale: 2, align: 'right' });
  drawHealth(pen, fighter, [x + 12, 42, 364, 12]);
  drawTypeBadge(t, pen, fighter.type, [x + 12, 59, 184, 22]);
  const colour = isAlive(fighter) ? PAPER : MUTED;
  pen.text(healthReading(t, fighter), [x + 204, 58, 172, 24], {
    scale: 3,
    colour,
    align: 'right',
  });
}

/** The maximum is dropped where both figures would be too small to read. */
function healthReading(t: Translator, { hp, maxHp }: Figure): string {
  const left = t.number(shownHp(hp));
  const both = `${left}/${t.number(shownHp(maxHp))}`;
  return both.length <= LONGEST_READING ? both : left;
}

function drawHealth(pen: Pen, { hp, maxHp }: Figure, box: Box): void {
  drawBar(pen, box, hp / maxHp, healthColour(hp / maxHp));
}

function drawLine(pen: Pen, team: Figure[], side: Side): void {
  for (const [place, figure] of team.entries()) {
    const x = 6 + side * 408 + (place % SLOTS_IN_ROW) * SLOT_PITCH;
    const y = STAGE_HEIGHT + 4 + Math.floor(place / SLOTS_IN_ROW) * ROW_PITCH;
    const alive = isAlive(figure);
    pen.panel([x, y, 60, 64], alive ? mix(SIDE_COLOURS[side], INK, place === 0 ? 0.1 : 0.55) : PANEL);
    drawFigure(pen, figure, [x, y + 2, 60, 54], { size: 'icon', scale: 2, faceRight: side === 0, dim: !alive });
    if (alive) drawHealth(pen, figure, [x, y + 56, 60, 8]);
  }
}

function drawTurn(t: Translator, pen: Pen, turn: number): void {
  const label = t('picture-turn', { turn });
  const width = textWidth(label, 3) + 24;
  const x = (WIDTH - width) / 2;
  pen.panel([x, STAGE_HEIGHT - 32, width, 36], INK);
  pen.text(label, [x, STAGE_HEIGHT - 30, width, 32], { scale: 3, colour: GOLD, align: 'centre' });
}

function drawConfetti(pen: Pen, side: Side): void {
  scatter(34, 24, 58).forEach(([x, y], index) => {
    const colour = [GOLD, PAPER, SIDE_COLOURS[side]][index % 3] ?? GOLD;
    pen.fill([side * 400 + x * 2, y * 4, index % 2 ? 8 : 4, 8], colour);
  });
}

function describe(t: Translator, { teams, turn, winner }: Facts): string[] {
  const sides = SIDES.flatMap((side) => {
    const [fighter] = teams[side];
    if (!fighter) return [];
    return t('alt-battle-side', {
      ...introduce(t, fighter),
      side: SIDE_IDS[side],
      fainted: !isAlive(fighter),
      hp: shownHp(fighter.hp),
      maxHp: shownHp(fighter.maxHp),
      standing: teams[side].filter(isAlive).length,
      size: teams[side].length,
    });
  });
  return [t('alt-battle', { turn }), ...(winner === undefined ? [] : [describeResult(t, winner)]), ...sides];
}
