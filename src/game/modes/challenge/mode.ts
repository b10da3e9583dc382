import { unansweredChallenges } from '../../../store/tables/challenge.js';
import type { Mode } from '../../core/mode.js';
import { recordByUser } from '../../core/personal-data.js';
import { challengeAgain } from './rematch.js';
import { sweepUnanswered } from './unanswered.js';

export const challengeMode: Mode<'challenge'> = {
  async rematch(action, game) {
    const { mode, criterion } = game.setup;
    // An older record does not say whether its format was chosen, but any other than Set must have been.
    const { ranked, dealt, canSwap, formatChosen = mode !== 'set' } = game.purpose;
    const swapOf = canSwap ? game.id : undefined;
    const terms = { instant: game.instant, mode, criterion, formatChosen, ranked, dealt, swapOf };
    return { game: await challengeAgain(action, game, { game: 'pokemon', ...terms }) };
  },

  upkeep: sweepUnanswered,

  data: recordByUser('unansweredChallenges', unansweredChallenges),
};
