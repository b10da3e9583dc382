import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { layOutBattle } from './battle.js';
import { layOutChart } from './chart.js';
import type { Layout } from './parts.js';
import { Pen, WIDTH } from './pen.js';
import { Recent } from './recent.js';
import { layOutRisk } from './risk.js';
import type { Scene } from './scenes.js';
import { layOutTeam } from './team.js';
import { layOutTower } from './tower.js';

/** Enlarged pixels repeat the row above, so PNG's "up" filter alone does well, in far less time than trying all five. */
const PNG_OPTIONS = { filters: 0x20, compressionLevel: 4 };
/** One for every height that a layout can have, since a discarded canvas is slow to give its memory back. */
const CANVASES_KEPT = 12;

function layOut(scene: Scene): Layout {
  switch (scene.kind) {
    case 'battle':
      return layOutBattle(scene);
    case 'team':
      return layOutTeam(scene);
    case 'tower':
      return layOutTower(scene);
    case 'risk':
      return layOutRisk(scene);
    case 'chart':
      return layOutChart(scene);
  }
}

/** Turns scenes into PNGs. It reuses its canvases, so each call must finish before the next begins. */
export function createRenderer(): (scene: Scene) => Promise<Buffer> {
  const canvases = new Recent<Canvas>(CANVASES_KEPT);
  return async (scene) => {
    const layout = layOut(scene);
    const canvas = canvases.get(String(layout.height)) ?? createCanvas(WIDTH, layout.height);
    canvases.set(String(layout.height), canvas);
    await layout.draw(new Pen(canvas));
    return canvas.encode('png', PNG_OPTIONS);
  };
}
