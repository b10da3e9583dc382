import { between, pick } from '../../../src/engine/random.js';
import { isBattleOf } from '../../../src/model/battle.js';
import { towerRuns } from '../../../src/modes/tower/store/tables.js';
import { games } from '../../../src/store/tables/game.js';
import { trainers } from '../../../src/store/tables/trainer.js';
import { PLAYS } from '../../typing.js';
import type { ModeChaos } from '../mode.js';
import { playedBy, type Round } from '../round.js';

export const chaos: ModeChaos = {
  commands: [
    [4, ({ member, random }) => member.command('tower climb', { play: pick(random, PLAYS) })],
    [1, ({ member, random }) => member.command('tower start', { enemies: between(random, 1, 3) })],
    [1, ({ member, random }) => member.command(pick(random, ['tower progress', 'tower quit']))],
  ],
  *faults(round) {
    const { after, erased } = round;
    for (const userId of after.all(towerRuns).keys())
      if (!after.all(trainers).has(userId)) yield `Orphan: tower:${userId}`;
    for (const userId of after.all(trainers).keys())
      if (!erased.has(userId) && !runAddsUp(round, userId))
        yield `Not applied exactly once: the tower run of ${userId}`;
  },
  bearsOut: { climb: hasClimbed },
};

function hasClimbed({ after, erased }: Round, userId: string, runId: string, battles: string): boolean {
  const run = after.all(towerRuns).get(userId);
  // A battle that an erasure ended is drawn with no owner.
  if (!run) return erased.has(userId) || (userId === '0' && erased.size > 0);
  if (run.id === runId) return run.battles >= Number(battles);
  // An id is dated before its action waits for a lock, so a later run may sort first. The battle then shows it was kept.
  return (
    run.id > runId ||
    [...after.all(games).values()].some(
      (game) => isBattleOf('tower', game) && game.purpose.runId === runId && game.purpose.number === Number(battles),
    )
  );
}

function runAddsUp(round: Round, userId: string): boolean {
  const { before, after } = round;
  const fights = playedBy(round, userId).flatMap(({ game }) =>
    game.kind === 'battle' && game.purpose.type === 'tower' ? { ...game.purpose, ...game.result } : [],
  );
  const [was, now] = [before, after].map((state) => state.all(trainers).get(userId)?.tower.battles ?? 0);
  if (now !== was! + fights.length) return false;

  const [oldRun, run] = [before.all(towerRuns).get(userId), after.all(towerRuns).get(userId)];
  if (!run) return !oldRun && fights.length === 0;
  // A new run's first lives are drawn at random, and are known only from its first battle.
  let { lives, enemiesDefeated } = oldRun?.id === run.id ? oldRun.tower : { lives: undefined, enemiesDefeated: 0 };
  for (const fight of fights.filter(({ runId }) => runId === run.id).sort((a, b) => a.number - b.number)) {
    const gaveUp = fight.forfeit && fight.lives === 0;
    if (lives !== undefined && !gaveUp && fight.lives !== lives - (fight.winner === 0 ? 0 : 1)) return false;
    lives = fight.lives;
    if (fight.winner !== 1) enemiesDefeated++;
  }
  const gaveUp = run.tower.lives === 0 && lostRuns(after) > lostRuns(before);
  return run.tower.enemiesDefeated === enemiesDefeated && (gaveUp || run.tower.lives === (lives ?? run.tower.lives));

  function lostRuns(state: Round['after']): number {
    return state.all(trainers).get(userId)?.tower.lost ?? 0;
  }
}
