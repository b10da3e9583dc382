import { expect, test } from 'vitest';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import { decode } from '../../../src/store/values.js';

const plan = {
  name: 'Cup',
  format: 'swiss',
  teams: 'dealt',
  battle: { mode: 'rotate', criterion: 'hp' },
  roundMinutes: 15,
  weekly: false,
  computers: 0,
  channelId: '2',
  language: 'en',
};

function migrated(fields: object) {
  const latest = { id: 'a', plan, players: [], barred: [], withdrawn: [], rounds: [], ...fields };
  const weekly = { plan: { ...plan, startsInMinutes: 60 }, opensAt: 9, emptyWeeks: 0 };
  const data = { serverId: '1', latest, weekly, history: [], holders: [], errands: [], nextSerial: 0 };
  const record = decode(tournamentRecords, 'record:1', JSON.stringify({ value: { version: 1, data } }));
  expect(record.weekly.plan.start).toEqual({ kind: 'timed', minutes: 60 });
  expect(record.weekly.anchor).toBe(9 + 3_600_000);
  expect([record.weekly.plan.play, record.latest.play.kind]).toEqual(['turns', 'turns']);
  return record.latest;
}

const begun = { players: [0, 1], checkedIn: [1, 0], gameId: 'b', begunAt: 4 };

test.each([
  [
    { stage: 'open', barred: ['3'] },
    { plan: { start: { kind: 'by-hand' } }, clock: { kind: 'stopped' }, barred: ['3'], silenced: false },
  ],
  [
    { stage: 'running', deadline: 5, barred: ['3'], withdrawn: [1] },
    {
      clock: { kind: 'running', deadline: 5 },
      outcome: { kind: 'undecided' },
      barred: [],
      withdrawn: [{ seed: 1, reason: 'unrecorded' }],
    },
  ],
  [
    { stage: 'running', deadline: 5, overtime: true, rounds: [[begun, { players: [2, null], checkedIn: [] }]] },
    {
      clock: { kind: 'overtime', deadline: 5 },
      rounds: [[{ battle: { kind: 'begun', gameId: 'b', at: 4 } }, { battle: { kind: 'none' } }]],
    },
  ],
  [{ stage: 'finished', champion: 0 }, { outcome: { kind: 'champion', seed: 0 } }],
  [{ stage: 'finished' }, { outcome: { kind: 'no-champion' } }],
])('a tournament stored by format 2 as %j keeps its meaning', (stored, meaning) => {
  expect(migrated(stored)).toMatchObject(meaning);
});
