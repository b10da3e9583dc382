import type { Scene } from './scene.js';

const LIMIT = 1024;

/** The picture in words, within Discord's limit for an attachment's description. */
export function altText(scene: Scene): string {
  const text = scene.describe().join(' ');
  return text.length <= LIMIT ? text : `${text.slice(0, LIMIT - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
