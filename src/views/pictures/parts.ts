import type { Winner } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { GOLD, INK, mix, PAPER, SIDE_COLOURS, SLATE, textOn, typeColour } from './colours.js';
import { drawable } from './font.js';
import { type Box, inset, type Pen, textWidth, WIDTH } from './pen.js';
import { SIDE_IDS } from './captions.js';
import type { Figure } from './figure.js';
import { dimmed } from './sprite.js';
import { loadSprite, type SpriteSize } from './sprites.js';

export interface Pose {
  size: SpriteSize;
  /** The largest scale to draw at. */
  scale: number;
  /** Stands it on the bottom of the box, where it would be in the middle. */
  grounded?: boolean;
  faceRight?: boolean;
  dim?: boolean;
}

export function drawFigure(pen: Pen, figure: Pick<Figure, 'name' | 'type' | 'shiny'>, box: Box, pose: Pose): void {
  const [x, y, width, height] = box;
  const sprite = loadSprite(figure.name, pose.size, figure.shiny);
  const place = (across: number, down: number): Box => [
    x + Math.floor((width - across + (pose.faceRight ? 1 : 0)) / 2),
    y + Math.floor((height - down) / (pose.grounded ? 1 : 2)),
    across,
    down,
  ];
  let shown: Box;
  if (sprite) {
    // An icon looks better losing a wing tip to its frame than at half the size.
    const slack = pose.size === 'icon' ? 1.4 : 1;
    const fits = Math.floor(slack * Math.min(width / sprite.width, height / sprite.height));
    const scale = Math.max(1, Math.min(pose.scale, fits));
    const cropped = (length: number, room: number) => Math.min(length, Math.floor(room / scale)) * scale;
    shown = place(cropped(sprite.width, width), cropped(sprite.height, height));
    pen.sprite(pose.dim ? dimmed(sprite) : sprite, shown, { scale, mirrored: pose.faceRight });
  } else {
    const size = Math.floor(Math.min(width, height, pose.scale * 26) / 8) * 8;
    shown = place(size, size);
    drawToken(pen, figure.name, pose.dim ? SLATE : typeColour(figure.type), shown);
  }
  if (figure.shiny && !pose.dim) drawSparkle(pen, shown, box, pose.size === 'icon' ? 2 : 3);
}

/** Some shinies differ by a shade, and a pack's own species have no second colouring. */
function drawSparkle(pen: Pen, [x, y]: Box, [left, top]: Box, scale: number): void {
  const size = 8 * scale;
  pen.text('✦', [Math.max(left, x - size / 2), Math.max(top, y - size / 2), size, size], {
    scale,
    colour: GOLD,
    shadow: INK,
  });
}

/** Stands in for a missing sprite: the species' initial on its type's colour. */
function drawToken(pen: Pen, name: string, colour: number, box: Box): void {
  pen.oval(box, INK);
  pen.oval(inset(box, 4), colour);
  const initial = drawable(name.trim().toUpperCase()).charAt(0);
  pen.text(initial, box, { scale: Math.max(2, Math.floor(box[2] / 16)), colour: textOn(colour), align: 'centre' });
}

/** As wide as the type's name needs, up to the width of the box. */
export function drawTypeBadge(t: Translator, pen: Pen, type: string, [x, y, room, height]: Box, scale = 2): void {
  const colour = typeColour(type);
  const label = t.type(type).toUpperCase();
  const width = Math.min(room, textWidth(label, scale) + 8 * scale);
  pen.panel([x, y, width, height], colour);
  pen.text(label, [x + 4, y, width - 8, height], { scale, colour: textOn(colour), align: 'centre' });
}

/** Anything above nothing shows at least a sliver. */
export function drawBar(pen: Pen, box: Box, share: number, colour: number): void {
  const [x, y, width, height] = box;
  pen.fill(box, SLATE);
  if (!(share > 0)) return;
  const length = Math.max(4, Math.min(1, share) * width);
  pen.fill([x, y, length, height], colour);
  pen.fill([x, y, length, 4], mix(colour, PAPER, 0.45));
}

/** A banner as wide as its words need, in the middle of the picture. */
export function drawResult(t: Translator, pen: Pen, winner: Winner, top: number, scale: number): void {
  const label = winner === null ? t('picture-draw') : `★ ${t('picture-wins', { side: SIDE_IDS[winner] })} ★`;
  const width = Math.min(WIDTH - 24, textWidth(label, scale) + 32);
  const box: Box = [(WIDTH - width) / 2, top, width, scale * 8 + 16];
  pen.panel(inset(box, -4), INK);
  pen.panel(box, winner === null ? SLATE : SIDE_COLOURS[winner], GOLD);
  pen.text(label, inset(box, 6), { scale, colour: PAPER, align: 'centre', shadow: INK });
}
