import { trainers } from '../../src/store/tables/trainer.js';
import { acknowledgementFaults } from './audit-acknowledged.js';
import { keepsakeFaults } from './audit-keepsakes.js';
import { keyFaults } from './audit-keys.js';
import { ladderFaults } from './audit-ladders.js';
import { moderationFaults } from './audit-moderation.js';
import { outboxFaults } from './audit-outbox.js';
import { resultFaults } from './audit-results.js';
import { tournamentFaults } from './audit-tournaments.js';
import { collectionFaults } from './collection.js';
import { expeditionFaults } from './expedition.js';
import type { Ledger } from './ledger.js';
import type { Round } from './round.js';
import type { State } from './state.js';

/** Everything that is wrong with how the database went from `before` to `after`, a line each. */
export async function audit(before: State, after: State, ledger: Ledger): Promise<string[]> {
  const erased = new Set([...ledger.erasures.keys()].filter((id) => !after.all(trainers).has(id)));
  const round: Round = { before, after, ledger, erased };
  return [
    ...acknowledgementFaults(round),
    ...resultFaults(round),
    ...expeditionFaults(round),
    ...collectionFaults(round),
    ...keepsakeFaults(round),
    ...tournamentFaults(round),
    ...moderationFaults(after),
    ...outboxFaults(after),
    ...keyFaults(after),
    ...(await ladderFaults(after)),
  ];
}
