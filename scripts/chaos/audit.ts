import { acknowledgementFaults } from './audit-acknowledged.js';
import { keyFaults } from './audit-keys.js';
import { ladderFaults } from './audit-ladders.js';
import { moderationFaults } from './audit-moderation.js';
import { outboxFaults } from './audit-outbox.js';
import { resultFaults } from './audit-results.js';
import { savedTeamFaults } from './audit-saved-teams.js';
import { collectionFaults } from './collection.js';
import type { Ledger } from './ledger.js';
import { MODE_CHAOS } from './modes.js';
import { roundOf } from './round.js';
import type { State } from './state.js';

/** Everything that is wrong with how the database went from `before` to `after`, a line each. */
export async function audit(before: State, after: State, ledger: Ledger): Promise<string[]> {
  const round = roundOf(before, after, ledger);
  return [
    ...acknowledgementFaults(round),
    ...resultFaults(round),
    ...collectionFaults(round),
    ...savedTeamFaults(round),
    ...MODE_CHAOS.flatMap(({ faults }) => [...(faults?.(round) ?? [])]),
    ...moderationFaults(after),
    ...outboxFaults(after),
    ...keyFaults(after),
    ...(await ladderFaults(after)),
  ];
}
