import { type Game, sideOf } from '../../src/model/game.js';
import { idsIn, listOf, LISTS } from '../../src/model/game-index.js';
import type { GameList } from '../../src/model/mode-facts.js';
import { playerIn } from '../../src/model/seat.js';
import { type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { games } from '../../src/store/tables/game.js';
import { gameIndexes } from '../../src/store/tables/game-index.js';
import { chosenLanguages } from '../../src/store/tables/language.js';
import { blocklists } from '../../src/store/tables/moderation.js';
import { servers } from '../../src/store/tables/server.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { earliestDeadline, type Overwrites } from './ledger.js';
import { MODE_CHAOS } from './modes.js';
import type { Round } from './round.js';

/** Whatever a player was told, and whatever was stored before, must still be so. */
export function* acknowledgementFaults(round: Round): Iterable<string> {
  const { before, after, ledger, erased } = round;
  for (const [customId, message] of ledger.shown) {
    if (!isBorneOut(round, customId, message)) yield `Lost: the game is behind its button ${customId}`;
  }
  for (const { gameId, userId, turn, choice } of ledger.moves) {
    const game = after.all(games).get(gameId);
    const side = game && sideOf(game, userId);
    if (game?.kind !== 'battle' || side === undefined) continue;
    const isCutShort =
      game.result?.forfeit || (game.purpose.type === 'tournament' && game.purpose.decidedBy === 'cancellation');
    const stored = game.choices[side][turn - 1] ?? (isCutShort ? choice : game.pending[side]);
    if (stored !== choice) yield `Lost: the move of ${userId} in turn ${turn} of ${gameId}`;
  }
  for (const { gameId, userId } of ledger.forfeits) {
    const game = after.all(games).get(gameId);
    if (game?.kind !== 'battle' || !game.result?.forfeit || game.result.winner === sideOf(game, userId))
      yield `Lost: the forfeit of ${gameId} by ${userId}`;
  }
  for (const [userId, isDone] of ledger.erasures) if (isDone && !erased.has(userId)) yield `Lost: erasing ${userId}`;

  for (const userId of new Set([...before.all(trainers).keys(), ...ledger.teams.keys()])) {
    const [was, now] = [before, after].map((state) => state.all(trainers).get(userId)?.team.join() || undefined);
    if (!erased.has(userId) && !isKept(was, now, ledger.teams.get(userId))) yield `Lost: the team of ${userId}`;
  }
  for (const serverId of new Set([...before.all(servers).keys(), ...ledger.turnTimes.keys()])) {
    const [was, now] = [before, after].map((state) => state.all(servers).get(serverId)?.turnSeconds?.toString());
    if (!isKept(was, now, ledger.turnTimes.get(serverId))) yield `Lost: the turn time of ${serverId}`;
  }
  for (const userId of new Set([...before.all(chosenLanguages).keys(), ...ledger.languages.keys()])) {
    const [was, now] = [before, after].map((state) => state.all(chosenLanguages).get(userId) ?? 'auto');
    if (!erased.has(userId) && !isKept(was, now, ledger.languages.get(userId))) yield `Lost: the language of ${userId}`;
  }
  const [blocksWere, blocksNow] = [before, after].map((state) =>
    [...state.all(blocklists)].flatMap(([userId, { blocked }]) => blocked.map((other) => `${userId}:${other}`)),
  );
  for (const pair of new Set([...blocksWere!, ...ledger.blocks.keys()])) {
    const [was, now] = [blocksWere!, blocksNow!].map((blocks) => String(blocks.includes(pair)));
    if (!erased.has(pair.split(':')[0]!) && !isKept(was, now, ledger.blocks.get(pair))) yield `Lost: the block ${pair}`;
  }
  for (const [id, was] of before.all(games)) {
    const now = after.all(games).get(id);
    if (now ? !continues(was, now) : !mayBeGone(round, was)) yield `Lost: what was stored of game ${id}`;
  }
}

function isKept(was: string | undefined, now: string | undefined, writes: Overwrites | undefined): boolean {
  const expected = writes?.acknowledged ?? was;
  return expected === undefined || now === expected || (now !== undefined && writes?.inDoubt.has(now) === true);
}

/** A button says how far its game had got when it was drawn. */
function isBorneOut(round: Round, customId: string, message: Message): boolean {
  const { before, after, ledger, erased } = round;
  const [control = '', ...args] = customId.split(':');
  const modesCheck = MODE_CHAOS.find(({ bearsOut }) => bearsOut?.[control])?.bearsOut?.[control];
  if (modesCheck) return modesCheck(round, ...args);
  const [id = '', detail = ''] = args;
  const game = after.all(games).get(id);
  if (control === 'answer' || control === 'take') {
    const partiesTo = (gameId: string, button: string): string[] => [
      ...(before.all(games).get(gameId)?.seats ?? []).flatMap(({ userId }) => userId ?? []),
      ...(ledger.parties.get(button) ?? []),
    ];
    const userIds = [...new Set(partiesTo(id, customId))];
    // A block or a decline closes the other challenges between the same two members.
    const isBetweenThem = (others: string[]): boolean => userIds.filter((each) => others.includes(each)).length > 1;
    const isWithdrawn =
      ledger.turnedDown.has(id) ||
      userIds.some((userId) => erased.has(userId)) ||
      [...ledger.blocks.keys()].some((pair) => isBetweenThem(pair.split(':'))) ||
      [...ledger.turnedDown].some((other) => isBetweenThem(partiesTo(other, `answer:${other}:decline`)));
    const isPlayed = MODE_CHAOS.some(({ battleIdOf }) => battleIdOf && after.all(games).has(battleIdOf(id)));
    return game !== undefined || isPlayed || isWithdrawn || after.readAt >= earliestDeadline(message);
  }
  if (!['move', 'draft', 'roll', 'rematch', 'log'].includes(control)) return true;
  if (!game) return before.all(games).has(id);
  if (game.kind === 'challenge') return false;
  if (control === 'move' || control === 'draft' || control === 'roll') {
    const picks = game.kind === 'risk' ? game.armies.filter(Boolean).length : 0;
    return Number(detail) <= (control === 'draft' ? picks : stepsPlayed(game) + 1);
  }
  if (!game.result) return false;
  const named = /🏆 \*\*(.+?)\*\*/.exec(textOf(message))?.[1];
  const winner = game.result.winner === null ? undefined : game.seats[game.result.winner];
  return named === undefined || (winner !== undefined && (winner.name === named || !playerIn(winner)));
}

function stepsPlayed(game: Game): number {
  return game.kind === 'battle' ? game.choices[0].length : game.kind === 'risk' ? game.rounds : 0;
}

/** A game only ever grows, and its result never changes. */
function continues(was: Game, now: Game): boolean {
  if (was.kind === 'challenge') return true;
  if (now.kind !== was.kind || now.seed !== was.seed || stepsPlayed(now) < stepsPlayed(was)) return false;
  if (was.result && JSON.stringify(was.result) !== JSON.stringify(now.result)) return false;
  if (was.kind !== 'battle' || now.kind !== 'battle') return true;
  return was.choices.every((letters, side) => now.choices[side]!.startsWith(letters));
}

/** Each of its players has been erased, or has a full game index that it fell off. */
function mayBeGone({ before, after, erased }: Round, game: Game): boolean {
  if (game.kind === 'challenge') return true;
  return game.seats.map(playerIn).every((player) => {
    if (!player || erased.has(player.id)) return true;
    const lists = [listOf(game), ...Object.values(LISTS)];
    const ids = (state: typeof before, list: GameList): string[] =>
      idsIn(state.all(gameIndexes).get(player.id) ?? {}, list);
    const list = lists.find((each) => ids(before, each).includes(game.id));
    return list !== undefined && ids(after, list).length === list.limit;
  });
}
