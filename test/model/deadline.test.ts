import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Availability } from '../../src/game/core/availability.js';
import { judgeDeadline } from '../../src/model/deadline.js';

/** A 90-second turn that began at 0. Everything is in seconds. */
function judge({ now, heard = now, outages = [], at = 90, length = 90, again = length }) {
  const deadline = { at: at * 1000, serverId: '1', lengthMs: length * 1000, againMs: again * 1000 };
  const contact = {
    heardAt: heard * 1000,
    outages: outages.map(([start, end]) => ({ start: start * 1000, end: end * 1000 })),
  };
  const verdict = judgeDeadline(deadline, now * 1000, contact);
  return [verdict.at / 1000, verdict.hasPassed];
}

test.each([
  ['it passes on time', { now: 90 }, [90, true]],
  ['it does not pass early', { now: 89 }, [90, false]],
  ['it waits for word from Discord', { now: 500, heard: 89 }, [90, false]],
  ['a blip in the middle changes nothing', { now: 90, outages: [[35, 44]] }, [90, true]],
  ['an outage of over a tenth gives it again', { now: 90, outages: [[35, 45]] }, [135, false]],
  ['so does a blip at the last moment', { now: 90, outages: [[88, 88]] }, [178, false]],
  ['an outage before the turn changes nothing', { now: 90, outages: [[-500, 0]] }, [90, true]],
  [
    'later blips do not put it off for ever',
    {
      now: 190,
      outages: [
        [100, 100],
        [140, 140],
        [180, 180],
      ],
    },
    [190, true],
  ],
  [
    'it can be lost twice',
    {
      now: 200,
      outages: [
        [100, 100],
        [200, 200],
      ],
    },
    [290, false],
  ],
  ['a clock set back leaves one turn', { now: -3600 }, [-3510, false]],
  [
    'a long round can be given less',
    { now: 9100, at: 9000, length: 9000, again: 600, outages: [[8990, 9100]] },
    [9700, false],
  ],
  [
    'and is never cut short by that',
    { now: 5000, at: 9000, length: 9000, again: 600, outages: [[0, 5000]] },
    [9000, false],
  ],
])('%s', (_, given, verdict) => expect(judge(given)).toEqual(verdict));

test('a deadline that was moved and stored is not moved again by the same outages', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { maxLength: 12 }), fc.integer({ min: 1, max: 90 }), (spans, again) => {
      let now = 0;
      const outages = spans.map((span, index) => [(now += spans.at(-index)), (now += span)]);
      const [at, hasPassed] = judge({ now, outages, again });
      expect(judge({ now, outages, again, at })).toEqual([at, hasPassed]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("another process's server has no deadline that this one may enforce or move", () => {
  const availability = new Availability(() => 500_000);
  availability.requireEvidence(Number);
  availability.noteHeard(0);
  availability.noteServed();
  availability.noteOutage(0);
  const verdictIn = (serverId) =>
    judgeDeadline({ at: 1000, serverId, lengthMs: 1000 }, 500_000, availability.contactWith(serverId));
  expect(verdictIn('0')).toEqual({ at: 501_000, hasPassed: false });
  expect(verdictIn('1')).toEqual({ at: 1000, hasPassed: false });
});
