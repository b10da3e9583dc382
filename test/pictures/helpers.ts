import { createCanvas, loadImage } from '@napi-rs/canvas';
import { translator } from '../../src/i18n/translator.js';
import { battlePicture } from '../../src/views/pictures/battle.js';
import { render } from '../../src/views/pictures/renderer.js';
import type { Scene } from '../../src/views/pictures/scene.js';

export const en = translator('en');

export const figure = (changes = {}) => ({
  name: 'Pikachu',
  type: 'Electric',
  level: 5,
  hp: 100,
  maxHp: 100,
  attack: 55,
  defence: 30,
  speed: 90,
  ...changes,
});

export const battle = (changes = {}, t = en) =>
  battlePicture(t, {
    backdrop: 'grass',
    teams: [[figure()], [figure()]],
    turn: 1,
    ...changes,
  });

export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

/** Paints a scene and decodes the PNG. Areas are [x, y, width, height]. */
export async function look(scene: Scene) {
  const png = render(scene);
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = ([left, top, across, down] = [0, 0, width, height]) => {
    const found: number[] = [];
    for (let y = top; y < top + down; y++) {
      for (let at = (y * width + left) * 4; at < (y * width + left + across) * 4; at += 4) {
        found.push(data[at + 3] === 255 ? (data[at] << 16) | (data[at + 1] << 8) | data[at + 2] : -1);
      }
    }
    return found;
  };
  const count = (colour: number, area?: number[]) => pixels(area).filter((pixel) => pixel === colour).length;
  /** Stands for everything in the area, or in the whole picture. */
  const digest = (area?: number[]) => (area ? pixels(area).join() : png.toString('base64'));
  return { png, width, height, pixels, count, digest };
}
