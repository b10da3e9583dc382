import type { Mode } from '../../core/mode.js';
import { challengeAgain } from './rematch.js';

export const challengeMode: Mode<'challenge'> = {
  async rematch(action, game) {
    const {
      instant,
      setup: { mode, criterion },
      purpose: { ranked },
    } = game;
    return { game: await challengeAgain(action, game, { game: 'pokemon', instant, mode, criterion, ranked }) };
  },
};
