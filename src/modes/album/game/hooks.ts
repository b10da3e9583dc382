import { opposite } from '../../../engine/sides.js';
import { announce } from '../../../game/collection/awards.js';
import type { Hooks } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { playersOf } from '../../../game/players/results.js';
import { newsOf } from '../../../model/collection/collection.js';
import { addForms } from '../model/album.js';
import { rewardAlbum } from '../model/badges.js';
import { catchable, evolvedForms, mayCatch } from '../model/catches.js';
import { albums } from '../store/tables.js';
import { albumData, catchesLeft, loadAlbum } from './albums.js';

export const albumHooks: Hooks = {
  tables: [albums],
  data: albumData,

  /** Adds each player's evolved forms, and offers Catch if the winner has a use for it. */
  async onAnyEnd(action, ending) {
    if (ending.kind !== 'battle' || ending.result.void || ending.battle.turns === 0) return;
    const { pack } = action;
    const { game, result, battle } = ending;
    for (const { side, member, trainer } of await playersOf(action, game)) {
      const album = await unlessDamaged(action, loadAlbum(action, member.id));
      if (!album) continue;
      const forms = evolvedForms(album, battle.sides[side].team);
      if (forms.length > 0) {
        addForms(pack, album, forms);
        action.transaction.set(albums, member.id, album);
        newsOf(trainer).forms = forms;
        rewardAlbum(trainer, pack, album);
        announce(result, side, trainer);
      }
      const canCatch =
        mayCatch(game, result, side) &&
        catchable(pack, album, game.setup.sides[opposite(side)]).length > 0 &&
        (await catchesLeft(action, member.id, album)) > 0;
      if (canCatch) (result.offers ??= []).push('catch');
    }
  },
};
