import type { Translator } from '../../i18n/translator.js';
import { backdrop } from './backdrops.js';
import { introduce } from './captions.js';
import { GOLD, INK, MUTED, mix, PANEL, PAPER, textOn, typeColour } from './colours.js';
import type { Figure } from './figure.js';
import { drawBar, drawFigure, drawTypeBadge } from './parts.js';
import { type Box, type Pen, textWidth } from './pen.js';
import { defineScene, type Layout } from './scene.js';

interface Facts {
  team: (Figure & { attack: number; defence: number; speed: number })[];
}

type Member = Facts['team'][number];

const GAP = 8;
const ROOMY = { columns: 2, width: 388, height: 172, header: 40, portrait: 148, nameScale: 3 };
const COMPACT = { columns: 3, width: 256, height: 140, header: 34, portrait: 88, nameScale: 2 };
/** The figure that fills a stat bar, unless somebody in the team has a higher one. */
const FULL_BAR = 130;

function stats({ maxHp, attack, defence, speed }: Member) {
  return [
    { label: 'picture-hp', value: Math.ceil(maxHp), colour: 0x4cd964 },
    { label: 'picture-attack', value: Math.round(attack), colour: 0xff7a59 },
    { label: 'picture-defence', value: Math.round(defence), colour: 0x59b0ff },
    { label: 'picture-speed', value: Math.round(speed), colour: GOLD },
  ] as const;
}

export const teamPicture = defineScene('team', layOut, describe);

function layOut(t: Translator, { team }: Facts): Layout {
  const fullBar = Math.max(FULL_BAR, ...team.flatMap(stats).map((stat) => stat.value));
  const [first] = team;
  if (first && team.length === 1) return { height: 344, draw: (pen) => drawSolo(t, pen, first, fullBar) };

  const card = team.length <= 6 ? ROOMY : COMPACT;
  const rows = Math.ceil(team.length / card.columns);
  const height = GAP + rows * (card.height + GAP);
  return {
    height,
    draw(pen) {
      for (let place = 0; place < rows * card.columns; place++) {
        const x = GAP + (place % card.columns) * (card.width + GAP);
        const y = GAP + Math.floor(place / card.columns) * (card.height + GAP);
        const member = team[place];
        if (member) drawCard(t, pen, member, x, y, card, fullBar);
        else drawEmptySlot(pen, [x, y, card.width, card.height]);
      }
    },
  };
}

function drawSolo(t: Translator, pen: Pen, member: Member, fullBar: number): void {
  const colour = typeColour(member.type);
  pen.backdrop(backdrop('grass'));
  drawFigure(pen, member, [16, 8, 368, 308], { size: 'portrait', scale: 8, grounded: true, faceRight: true });
  pen.panel([388, 16, 396, 312], INK, colour);
  pen.fill([392, 20, 388, 68], colour);
  pen.text(t.species(member.name), [408, 20, 360, 64], { scale: 4, colour: textOn(colour) });
  drawTypeBadge(t, pen, member.type, [408, 108, 224, 40], 3);
  pen.text(t('picture-level', { level: member.level }), [644, 108, 120, 40], {
    scale: 3,
    colour: PAPER,
    align: 'right',
  });
  drawStats(t, pen, member, [408, 156, 356, 164], 3, fullBar);
}

function drawCard(
  t: Translator,
  pen: Pen,
  member: Member,
  x: number,
  y: number,
  card: typeof ROOMY,
  fullBar: number,
): void {
  const { width, height, header, portrait } = card;
  const colour = typeColour(member.type);
  pen.panel([x, y, width, height], PANEL, colour);
  pen.fill([x + 4, y + 4, width - 8, header - 4], colour);

  const body = height - header - 4;
  const frame: Box = [x + 4, y + header, portrait, body];
  pen.fill(frame, mix(colour, PAPER, 0.7));
  pen.fill([x + 4, y + height - 36, portrait, 32], mix(colour, PAPER, 0.5));
  drawFigure(pen, member, frame, { size: 'portrait', scale: card.nameScale + 2, faceRight: true });

  // A long name takes the whole header, and the level moves down onto the portrait.
  const level = t('picture-level', { level: member.level });
  const besideLevel = width - 26 - textWidth(level, 2);
  const shared = textWidth(t.species(member.name), 2) <= besideLevel;
  const heading = (room: number): Box => [x + 10, y + 2, room, header - 2];
  pen.text(t.species(member.name), heading(shared ? besideLevel : width - 20), {
    scale: card.nameScale,
    colour: textOn(colour),
  });
  if (shared) pen.text(level, heading(width - 20), { scale: 2, colour: textOn(colour), align: 'right' });
  else {
    const strip: Box = [x + 4, y + height - 24, Math.max(portrait, textWidth(level, 2)), 20];
    pen.fill(strip, INK);
    pen.text(level, strip, { scale: 2, colour: PAPER, align: 'centre' });
  }

  const left = x + portrait + (card === ROOMY ? 16 : 8);
  const room = x + width - left - (card === ROOMY ? 14 : 8);
  drawTypeBadge(t, pen, member.type, [left, y + header + (card === ROOMY ? 8 : 4), room, 22]);
  const top = y + header + (card === ROOMY ? 34 : 28);
  drawStats(t, pen, member, [left, top, room, y + height - 4 - top], 2, fullBar);
}

function drawStats(
  t: Translator,
  pen: Pen,
  member: Member,
  [x, top, width, height]: Box,
  scale: number,
  fullBar: number,
): void {
  const pitch = Math.floor(height / 4);
  const column = textWidth('000', scale);
  const barWidth = width - 2 * column - 16;
  stats(member).forEach(({ label, value, colour }, row) => {
    const y = top + row * pitch;
    const hasBar = barWidth >= 48;
    const thickness = scale * 8 - 2;
    pen.text(t(label), [x, y, column, pitch], { scale, colour: hasBar ? MUTED : colour });
    if (hasBar)
      drawBar(pen, [x + column + 8, y + (pitch - thickness) / 2, barWidth, thickness], value / fullBar, colour);
    const room = hasBar ? column : width - column - 8;
    pen.text(String(value), [x + width - room, y, room, pitch], { scale, colour: PAPER, align: 'right' });
  });
}

function drawEmptySlot(pen: Pen, box: Box): void {
  const [x, y] = [box[0] + box[2] / 2, box[1] + box[3] / 2];
  pen.panel(box, INK, PANEL);
  pen.oval([x - 40, y - 40, 80, 80], PANEL);
  pen.fill([x - 40, y - 4, 80, 8], INK);
  pen.oval([x - 16, y - 16, 32, 32], INK);
  pen.oval([x - 8, y - 8, 16, 16], PANEL);
}

function describe(t: Translator, { team }: Facts): string[] {
  const members = team.map((member) => {
    if (team.length > 6) return t('alt-member-brief', introduce(t, member));
    const [hp, attack, defence, speed] = stats(member);
    const figures = { hp: hp.value, attack: attack.value, defence: defence.value, speed: speed.value };
    return t('alt-member', { ...introduce(t, member), ...figures });
  });
  return team.length === 1 ? members : [t('alt-team', { size: team.length }), ...members];
}
