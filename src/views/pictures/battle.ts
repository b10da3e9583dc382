import { SIDES, type Side } from '../../engine/sides.js';
import { backdrop, scatter } from './backdrops.js';
import { GOLD, healthColour, INK, MUTED, mix, PANEL, PAPER, SIDE_COLOURS } from './colours.js';
import { drawBar, drawFigure, drawResult, drawTypeBadge, type Layout } from './parts.js';
import { type Box, type Pen, textWidth, WIDTH } from './pen.js';
import { hpReading, isAlive } from './captions.js';
import type { BattleScene, Figure } from './scenes.js';

const STAGE_HEIGHT = 400;
const SLOTS_IN_ROW = 6;
const SLOT_PITCH = 64;
const ROW_PITCH = 72;

export function layOutBattle(scene: BattleScene): Layout {
  const { teams, winner } = scene;
  const rows = Math.ceil(Math.max(teams[0].length, teams[1].length) / SLOTS_IN_ROW);
  const height = STAGE_HEIGHT + rows * ROW_PITCH + 8;
  return {
    height,
    async draw(pen) {
      pen.backdrop(backdrop(scene.backdrop));
      pen.fill([0, STAGE_HEIGHT, WIDTH, height - STAGE_HEIGHT], INK);
      for (const side of SIDES) {
        const [fighter] = teams[side];
        if (!fighter) continue;
        if (winner === side) drawConfetti(pen, side);
        const pose = { size: 'portrait', scale: 6, grounded: true, faceRight: side === 0 } as const;
        await drawFigure(pen, fighter, [40 + side * 400, 132, 320, 220], { ...pose, dim: !isAlive(fighter) });
        drawPlate(pen, fighter, side);
        await drawLine(pen, teams[side], side);
      }
      if (winner === undefined) drawTurn(pen, scene.turn);
      else drawResult(pen, winner, [172, 356, 456, 48]);
    },
  };
}

function drawPlate(pen: Pen, fighter: Figure, side: Side): void {
  const x = 12 + side * 396;
  pen.panel([x, 12, 380, 116], INK, SIDE_COLOURS[side]);
  pen.fill([x + 4, 16, 372, 40], SIDE_COLOURS[side]);
  const level = `Lv${fighter.level}`;
  const style = { colour: PAPER, shadow: mix(SIDE_COLOURS[side], INK, 0.6) };
  pen.text(fighter.name, [x + 14, 16, 344 - textWidth(level, 2), 36], { ...style, scale: 3 });
  pen.text(level, [x + 14, 16, 352, 36], { ...style, scale: 2, align: 'right' });
  drawHealth(pen, fighter, [x + 14, 64, 352, 18]);
  drawTypeBadge(pen, fighter.type, [x + 14, 90, 168, 26]);
  const colour = isAlive(fighter) ? PAPER : MUTED;
  pen.text(hpReading(fighter), [x + 194, 90, 172, 26], { scale: 3, colour, align: 'right' });
}

function drawHealth(pen: Pen, { hp, maxHp }: Figure, box: Box): void {
  drawBar(pen, box, hp / maxHp, healthColour(hp / maxHp));
}

async function drawLine(pen: Pen, team: Figure[], side: Side): Promise<void> {
  for (const [place, figure] of team.entries()) {
    const x = 6 + side * 408 + (place % SLOTS_IN_ROW) * SLOT_PITCH;
    const y = STAGE_HEIGHT + 8 + Math.floor(place / SLOTS_IN_ROW) * ROW_PITCH;
    const alive = isAlive(figure);
    pen.panel([x, y, 60, 64], alive ? mix(SIDE_COLOURS[side], INK, place === 0 ? 0.1 : 0.55) : PANEL);
    await drawFigure(pen, figure, [x, y + 2, 60, 54], { size: 'icon', scale: 2, faceRight: side === 0, dim: !alive });
    if (alive) drawHealth(pen, figure, [x, y + 56, 60, 8]);
  }
}

function drawTurn(pen: Pen, turn: number): void {
  const label = `TURN ${turn}`;
  const width = textWidth(label, 3) + 32;
  const x = (WIDTH - width) / 2;
  pen.panel([x, STAGE_HEIGHT - 36, width, 40], INK);
  pen.text(label, [x, STAGE_HEIGHT - 34, width, 36], { scale: 3, colour: GOLD, align: 'centre' });
}

function drawConfetti(pen: Pen, side: Side): void {
  scatter(42, 34, 80).forEach(([x, y], index) => {
    const colour = [GOLD, PAPER, SIDE_COLOURS[side]][index % 3] ?? GOLD;
    pen.fill([side * 400 + x * 2, y * 4, index % 2 ? 8 : 4, 8], colour);
  });
}
