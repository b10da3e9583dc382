import type { Circuit, Errand } from '../../../model/tournament/circuit.js';
import type { Tournament } from '../../../model/tournament/tournament.js';
import { circuits } from '../../../store/tables/tournament.js';
import { watchClock } from '../../core/housekeeping.js';
import type { Action, GameService } from '../../core/service.js';

/** An action on one tournament of a circuit that it has locked. */
export interface Event {
  circuit: Circuit;
  tournament: Tournament;
}

export async function loadCircuit({ transaction }: Action, serverId: string): Promise<Circuit> {
  return (
    (await transaction.get(circuits, serverId)) ?? { serverId, history: [], holders: [], errands: [], nextSerial: 0 }
  );
}

export async function isHeldIn({ store }: GameService, serverId: string, channelId: string): Promise<boolean> {
  return (await store.get(circuits, serverId))?.latest?.plan.channelId === channelId;
}

/** Its clock is checked after the commit, which is also what sends its errands. */
export function saveCircuit(action: Action, circuit: Circuit): void {
  action.transaction.set(circuits, circuit.serverId, circuit);
  watchClock(action, 'tournament', circuit.serverId, circuit.serverId);
}

export function owe({ circuit, tournament }: Event, task: Errand['task']): void {
  circuit.errands.push({ serial: circuit.nextSerial++, tournamentId: tournament.id, task, tries: 0 });
}

/** Saves a change that the announcement shows. One redraw, after everything else that is owed, covers any number. */
export function saveAndRedraw(action: Action, event: Event): void {
  const { circuit, tournament } = event;
  circuit.errands = circuit.errands.filter(
    ({ task, tournamentId }) => task.kind !== 'redraw' || tournamentId !== tournament.id,
  );
  owe(event, { kind: 'redraw' });
  saveCircuit(action, circuit);
}
