import { translator } from '../../i18n/translator.js';
import { battlePicture } from './battle.js';
import { chartPicture } from './chart.js';
import { riskPicture } from './risk.js';
import type { Scene as Bound } from './scene.js';
import type { Scene } from './scenes.js';
import { teamPicture } from './team.js';
import { towerPicture } from './tower.js';

/** A view that gives bare facts gets its picture in English. */
export function bound(scene: Scene): Bound {
  if ('layOut' in scene) return scene;
  const t = translator('en');
  switch (scene.kind) {
    case 'battle':
      return battlePicture(t, scene);
    case 'team':
      return teamPicture(t, scene);
    case 'tower':
      return towerPicture(t, scene);
    case 'risk':
      return riskPicture(t, scene);
    case 'chart':
      return chartPicture(t, scene);
  }
}
