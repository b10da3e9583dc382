import type { Pack } from '../../../engine/rules.js';
import { type Collector, reachBadge } from '../../../model/collection/collection.js';
import { type Album, formsOf, slotsOf } from './album.js';

export function rewardAlbum(trainer: Collector, pack: Pack, album: Album): void {
  const slots = slotsOf(pack, album);
  const filled = new Set(slots.flatMap(({ name, isFilled }) => (isFilled ? name : [])));
  const families = pack.species
    .map(formsOf)
    .filter((line) => line.length > 1 && line.every((name) => filled.has(name)));
  for (const badge of ['first-catch', 'collector', 'curator'] as const) reachBadge(trainer, badge, filled.size);
  reachBadge(trainer, 'family-tree', families.length);
  if (filled.size === slots.length) reachBadge(trainer, 'full-album');
}
