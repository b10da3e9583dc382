import type { Winner } from '../../engine/sides.js';
import { GOLD, INK, mix, PAPER, SIDE_COLOURS, SLATE, textOn, typeColour } from './colours.js';
import { drawable } from './font.js';
import { type Box, inset, type Pen, textWidth } from './pen.js';
import { SIDE_NAMES } from './captions.js';
import type { Figure } from './scenes.js';
import { loadSprite, type SpriteSize } from './sprites.js';

/** How tall a scene's picture is, and how to draw it. */
export interface Layout {
  height: number;
  draw(pen: Pen): void | Promise<void>;
}

export interface Pose {
  size: SpriteSize;
  /** The largest scale to draw at. */
  scale: number;
  /** Stands it on the bottom of the box, where it would be in the middle. */
  grounded?: boolean;
  faceRight?: boolean;
  dim?: boolean;
}

export async function drawFigure(pen: Pen, figure: Figure, box: Box, pose: Pose): Promise<void> {
  const [x, y, width, height] = box;
  const sprite = await loadSprite(figure.name, pose.size);
  const place = (across: number, down: number) =>
    [x + Math.floor((width - across) / 2), y + Math.floor((height - down) / (pose.grounded ? 1 : 2))] as const;

  pen.dimmed(pose.dim ?? false, () => {
    if (!sprite) {
      const size = Math.floor(Math.min(width, height, pose.scale * 26) / 8) * 8;
      return drawToken(pen, figure, [...place(size, size), size, size]);
    }
    // An icon looks better losing a wing tip to its frame than at half the size.
    const slack = pose.size === 'icon' ? 1.4 : 1;
    const fits = Math.floor(slack * Math.min(width / sprite.width, height / sprite.height));
    const scale = Math.max(1, Math.min(pose.scale, fits));
    const across = Math.min(sprite.width, Math.floor(width / scale));
    const down = Math.min(sprite.height, Math.floor(height / scale));
    const shown = { ...sprite, x: sprite.x + ((sprite.width - across) >> 1), width: across, height: down };
    pen.sprite(shown, ...place(across * scale, down * scale), pose.faceRight ? -scale : scale);
  });
}

/** Stands in for a missing sprite: the species' initial on its type's colour. */
function drawToken(pen: Pen, { name, type }: Figure, box: Box): void {
  const colour = typeColour(type);
  pen.oval(box, INK);
  pen.oval(inset(box, 4), colour);
  const initial = drawable(name.trim().toUpperCase()).charAt(0);
  pen.text(initial, box, { scale: Math.max(2, Math.floor(box[2] / 16)), colour: textOn(colour), align: 'centre' });
}

/** As wide as the type's name needs, up to the width of the box. */
export function drawTypeBadge(pen: Pen, type: string, [x, y, room, height]: Box, scale = 2): void {
  const colour = typeColour(type);
  const label = type.toUpperCase();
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

export function drawResult(pen: Pen, winner: Winner, box: Box): void {
  pen.panel(inset(box, -4), INK);
  pen.panel(box, winner === null ? SLATE : SIDE_COLOURS[winner], GOLD);
  const label = winner === null ? 'DRAW' : `★ ${SIDE_NAMES[winner].toUpperCase()} WINS ★`;
  pen.text(label, inset(box, 8), { scale: 4, colour: PAPER, align: 'centre', shadow: INK });
}
