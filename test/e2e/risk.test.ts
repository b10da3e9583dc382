import { expect, test } from 'vitest';
import { DETAILS, LOG, NEXT, offers, REMATCH, ROLL } from '../../scripts/buttons.js';
import { gameView } from '../../src/views/game.js';
import { gameOf, run } from '../game/helpers.js';
import { battleOn } from '../support/facts.js';
import { bold, t } from '../support/phrases.js';
import { expectRefusal, labels, press, smallPack } from '../support/play.js';
import { startWorld } from '../support/world.js';

const UNITS = {
  'Siege Machine': { cost: 10, dice: 2, hitsOn: 3 },
  Archer: { cost: 2, dice: 1, hitsOn: 4 },
  Knight: { cost: 3, dice: 1, hitsOn: 3 },
  Footman: { cost: 1, dice: 1, hitsOn: 5 },
};

const title = (budget, stage) => t('risk-title', { budget, stage });

function armyIn(text) {
  const counts = [...text.matchAll(/(\d+) × (Siege Machine|\w+)/g)].map(([, count, unit]) => [unit, Number(count)]);
  return Object.fromEntries(counts);
}

test("an instant match's log, followed die by die, gives its winner and surviving army", async () => {
  const { red, blue } = await startWorld();
  const match = await red.command('risk');
  const armies = match.text
    .split('\n')
    .filter((line) => /^-# \d+ ×/.test(line))
    .map(armyIn);
  for (const army of armies) {
    expect(Object.entries(army).reduce((coins, [unit, count]) => coins + UNITS[unit].cost * count, 0)).toBe(30);
  }

  let page = await blue.click(match.message, LOG);
  expect(page.private).toBe(true);
  let log = page.text;
  while (offers(page.message, NEXT)) {
    page = await blue.click(page.message, NEXT);
    log += `\n${page.text}`;
  }
  const attacks = log.split('\n').filter((line) => /🎲|to attack with/.test(line));
  expect(attacks.length).toBeGreaterThan(8);
  for (const [index, line] of attacks.entries()) {
    const side = index % 2;
    const [unit, { dice, hitsOn }] = Object.entries(UNITS)[Math.floor(index / 2) % 4];
    expect(line).toMatch(new RegExp(`^(-# )?${['🔴', '🔵'][side]} (has no )?${unit} `));
    const [thrown = '', outcome = '0 hits'] = line.split(/🎲|→/).slice(1);
    const faces = [...thrown.matchAll(/(\d)(?:×(\d+))?/g)].flatMap(([, face, times = 1]) =>
      Array(Number(times)).fill(face),
    );
    expect(faces).toHaveLength((armies[side][unit] ?? 0) * dice);
    expect(Number.parseInt(outcome, 10)).toBe(faces.filter((face) => face >= hitsOn).length);
    for (const [lost, count] of Object.entries(armyIn(outcome))) {
      if ((armies[1 - side][lost] -= count) === 0) delete armies[1 - side][lost];
    }
  }
  const winner = (attacks.length - 1) % 2;
  expect(armies[1 - winner]).toEqual({});
  expect(match).toShow('🏆', ['Red', 'Computer'][winner]);
  expect(armyIn(/Surviving army: .*/.exec(match.text)[0])).toEqual(armies[winner]);
  expect(await red.command('trainer')).toShow(
    t('risk-name'),
    t('trainer-risk-record', { wins: 1 - winner, losses: winner }),
  );

  const again = await red.click(match.message, REMATCH);
  expect(again.message.id).not.toBe(match.message.id);
  expect(again).toShow(title(30, t('result-heading')));
});

test('Roll plays one round, once, with the units that the match began with', async () => {
  // One unit each, which always hits and takes three hits: the first mover wins in round 3.
  const riskUnits = [{ name: 'Golem', cost: 1, health: 3, hitsOn: 1, dice: 1 }];
  const world = await startWorld({ settings: smallPack({ rules: { riskUnits } }) });
  const { red, blue } = world;
  const opening = (await red.command('risk', { budget: 1, play: 'turns' })).message;
  expect(opening).toShow('Red', '1 × Golem', 'Computer', '1 × Golem');
  expect(labels(opening)).toEqual(['Roll', 'Details']);
  const wounded = t('risk-troop-wounded', { count: 1, unit: 'Golem', wounds: 1 });
  const rolled = await press(opening, [red, ROLL]);
  expect(rolled).toShow(t('risk-round', { round: 1 }), 'Red', wounded, 'Computer', wounded);
  expect(
    gameView(t, await gameOf(world, rolled))
      .card.scene.describe()
      .join(' '),
  ).toMatch(/wound/);
  expect(await blue.click(rolled, DETAILS)).toShow(
    '🔴 Golem',
    t('risk-wounded', { foeMark: '🔵', unit: 'Golem', wounds: 1 }),
    '🔵 Golem',
    t('risk-wounded', { foeMark: '🔴', unit: 'Golem', wounds: 1 }),
  );
  const stale = await expectRefusal(world, () => red.click(opening, ROLL), 'stale');
  expect(stale).toShow(title(1, t('risk-round', { round: 1 })));
  await expectRefusal(world, () => blue.click(stale.message, ROLL), 'spectator');
  expect(await battleOn(world, await run(red, 'tower climb'))).toMatchObject({ number: 1 });

  await world.restart(smallPack());
  const ended = await press((await red.command('battle resume')).message, [red, ROLL], [red, ROLL]);
  expect(ended).toShow(t('risk-won', { winner: bold('Red'), rounds: 3 }), t('risk-survivors', { army: '1 × Golem' }));
  await expectRefusal(world, () => red.click(stale.message, ROLL), 'game-over');
  expect(await red.command('trainer')).toShow(t('risk-name'), t('trainer-risk-record', { wins: 1, losses: 0 }));
});
