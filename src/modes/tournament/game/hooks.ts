import { opposite } from '../../../engine/sides.js';
import { isReady } from '../../../game/battle/turns.js';
import type { BattleHooks } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { ownSide } from '../../../game/core/games.js';
import { isPending } from '../model/draw.js';
import { pairingPlaying } from '../model/tournament.js';
import { tournamentIndexes, tournamentRecords } from '../store/tables.js';
import { checkTournamentClock } from './clock.js';
import { tournamentData } from './data.js';
import { removeBanned } from './entry.js';
import { moveWeekly } from './opening.js';
import { loadTournaments } from './record.js';
import { advance, startTurnClock } from './rounds.js';

export const tournamentHooks: BattleHooks<'tournament'> = {
  tables: [tournamentRecords, tournamentIndexes],

  async onMove(action, game) {
    const other = opposite(ownSide(action, game));
    if (!game.purpose.underWay && isReady(game, other)) startTurnClock(action, game, other);
  },

  async onEnd(action, game, { result }) {
    const record = await unlessDamaged(action, loadTournaments(action, game.serverId!));
    const tournament = record?.latest;
    if (!record || tournament?.stage !== 'running') return;
    const pairing = pairingPlaying(tournament, game.id);
    if (!pairing || !isPending(pairing)) return;
    pairing.result = { winner: result.winner, played: !result.void, missed: result.void ? [0, 1] : [] };
    await advance(action, { record, tournament });
  },

  onBan: removeBanned,
  onTimeZone: moveWeekly,
  checkClock: checkTournamentClock,
  data: tournamentData,
};
