import type { Contender } from '../../../engine/battle.js';
import type { Format } from '../../../engine/line.js';
import { lookAlike, progressOf } from '../../../engine/look-alike.js';
import { seededRandom } from '../../../engine/random.js';
import { battleRules } from '../../../engine/rules.js';
import { dealAfresh, takeSwap } from '../../../game/battle/deals.js';
import { resumeOrStart } from '../../../game/battle/live.js';
import { type BattlePlan, beginBattle } from '../../../game/battle/start.js';
import type { Action, PlayerAction } from '../../../game/core/action.js';
import type { Started } from '../../../game/core/played.js';
import { Refusal } from '../../../game/core/refusal.js';
import { outdatedTeam, readyTeam } from '../../../game/players/teams.js';
import { editTrainer, loadTrainer, savedContender } from '../../../game/players/trainers.js';
import type { BattleOf } from '../../../model/battle.js';
import { type Difficulty, type Member, type Seat, seatOf } from '../../../model/seat.js';

export interface PracticePlan {
  format: Format;
  difficulty: Difficulty;
  dealt?: boolean;
  /** The member whose team the computer borrows. */
  rival?: Member;
  /** The battle that this is a rematch of. */
  earlier?: BattleOf<'practice'>;
}

type Teams = Pick<BattlePlan, 'purpose' | 'setup' | 'gifted'>;

export function startPractice(action: PlayerAction, plan: PracticePlan, replacing?: string): Promise<Started> {
  const { difficulty, dealt, rival } = plan;
  if (dealt && rival) throw new Refusal('rival-with-dealt');
  const computer: Seat = {
    ...(rival ? seatOf(rival) : { character: 'computer' }),
    ai: { kind: 'search', difficulty },
  };
  return resumeOrStart(action, { mode: 'practice', isWanted: (live) => follows(live, plan), replacing }, async () => {
    const teams = dealt ? dealtTeams(action, plan) : await ownTeams(action, plan);
    return beginBattle(action, { ...teams, seats: [seatOf(action.member), computer] });
  });
}

function follows({ seats: [, seat], setup, purpose }: BattleOf<'practice'>, plan: PracticePlan): boolean {
  const { format, difficulty, dealt = false, rival, earlier } = plan;
  return (
    seat.ai?.kind === 'search' &&
    seat.ai.difficulty === difficulty &&
    seat.userId === rival?.id &&
    setup.mode === format.mode &&
    setup.criterion === format.criterion &&
    (purpose.dealt ?? false) === dealt &&
    // A deal that has yet to be swapped cannot be the one under way.
    !earlier?.purpose.canSwap
  );
}

function dealtTeams(action: Action, { format, earlier }: PracticePlan): Teams {
  const swapped = earlier && takeSwap(action, earlier, 0);
  return {
    purpose: { type: 'practice', dealt: true, canSwap: !swapped },
    setup: swapped ?? dealAfresh(action, format),
  };
}

async function ownTeams(action: PlayerAction, { format: { mode, criterion }, rival }: PracticePlan): Promise<Teams> {
  const { pack, member } = action;
  const { contender, gifted } = readyTeam(action, await editTrainer(action, member.id), false);
  // The computer's team grows with the player's, so that practice stays fair.
  const opponent = rival
    ? await rivalTeam(action, rival)
    : lookAlike(pack, progressOf(contender), seededRandom(action.newSeed()));
  return {
    purpose: { type: 'practice' },
    setup: { mode, criterion, rules: battleRules(pack.rules), chart: pack.chart, sides: [contender, opponent] },
    gifted: [gifted, false],
  };
}

async function rivalTeam(action: Action, rival: Member): Promise<Contender> {
  const trainer = await loadTrainer(action, rival.id);
  if (outdatedTeam(action.pack, trainer, false)) throw new Refusal({ code: 'rival-team-outdated', who: rival.name });
  const contender = savedContender(action.pack, trainer);
  if (contender.team.length === 0) throw new Refusal({ code: 'rival-has-no-team', who: rival.name });
  return contender;
}
