import type { BattleSetup } from '../../../engine/battle.js';
import { ATTACK } from '../../../engine/turn.js';
import { beginBattle } from '../../../game/battle/start.js';
import type { Action, PlayerAction } from '../../../game/core/action.js';
import { gamesListed } from '../../../game/core/game-index.js';
import { findIntactGame } from '../../../game/core/games.js';
import { type BattleOf, currentTurn, isBattleOf } from '../../../model/battle.js';
import { type BattleGame, isLive } from '../../../model/game.js';
import { seatOf } from '../../../model/seat.js';
import { type Lesson, LESSON_LIST, LESSONS } from '../model/purpose.js';
import { lessonRecords } from '../store/tables.js';
import { SETUPS } from './setups.js';

/** The lesson under way, or else the first that is not yet won. Undefined when none is left. */
export async function continueLessons(action: PlayerAction): Promise<BattleGame | undefined> {
  const live = await lessonUnderWay(action);
  if (live) return live;
  const passed = await lessonsPassedBy(action, action.member.id);
  const next = LESSONS.find((lesson) => !passed.includes(lesson));
  return next && startLesson(action, next);
}

/** From its first turn. A doubled click finds the battle that the first one began. */
export async function startLesson(action: PlayerAction, lesson: Lesson): Promise<BattleGame> {
  const live = await lessonUnderWay(action);
  if (live?.purpose.lesson === lesson && currentTurn(live) === 1) return live;
  return beginBattle(action, {
    purpose: { type: 'lesson', lesson },
    seats: [seatOf(action.member), { character: 'teacher', ai: { kind: 'pattern', letters: ATTACK } }],
    setup: SETUPS[lesson],
  });
}

/** One that began with other teams than today's does not count, since the words would not fit it. */
export async function lessonUnderWay(action: PlayerAction): Promise<BattleOf<'lesson'> | undefined> {
  const latest = (await gamesListed(action, action.member.id, LESSON_LIST)).at(-1);
  const game = latest === undefined ? undefined : await findIntactGame(action, latest);
  if (!isBattleOf('lesson', game) || !isLive(game)) return undefined;
  return castOf(game.setup) === castOf(SETUPS[game.purpose.lesson]) ? game : undefined;
}

function castOf({ sides }: BattleSetup): string {
  const all = sides.flatMap(({ team }) => team.map(({ species }) => species));
  return all.map(({ name, hp, attack, defence, speed }) => [name, hp, attack, defence, speed]).join();
}

export async function lessonsPassedBy({ transaction }: Action, userId: string): Promise<Lesson[]> {
  return (await transaction.get(lessonRecords, userId)) ?? [];
}
