import { challengeAgain } from '../../../game/challenges/rematch.js';
import type { BattleHooks } from '../../../game/core/action.js';
import { recordByUser } from '../../../game/core/personal-data.js';
import { unansweredChallenges } from '../../../store/tables/unanswered.js';
import { sweepUnanswered } from '../../../game/challenges/unanswered.js';

export const challengeHooks: BattleHooks<'challenge'> = {
  tables: [unansweredChallenges],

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
