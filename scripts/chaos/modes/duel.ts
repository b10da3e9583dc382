import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { pick } from '../../../src/engine/random.js';
import { isBattleOf } from '../../../src/model/battle.js';
import { isDraft, isDuel, isOpen } from '../../../src/model/game.js';
import { battleIdOf } from '../../../src/modes/duel/game/seals.js';
import type { Answer, Member } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { MOST_OPEN_DUELS, openDuelLists } from '../../../src/store/tables/open-duels.js';
import { buttonFor, offers, PICK, RANDOM_LINE, SEAL } from '../../buttons.js';
import type { ModeChaos, Typist } from '../mode.js';
import { finishedIn, type Round } from '../round.js';

const FOLLOW_UP_MS = 300;

export const chaos: ModeChaos = {
  commands: [
    [2, send],
    [5, answer],
    [4, (typist) => answer({ ...typist, member: typist.withoutBot })],
  ],
  faults,
  battleIdOf,
  covered(round) {
    const waiting = [...round.after.all(games).values()].filter((game) => isDuel(game) && !isDraft(game));
    const played = finishedIn(round).filter((game) => isBattleOf('duel', game));
    return {
      'duels waiting through a kill': waiting.length,
      'duels played without the bot': played.filter(({ outside }) => outside).length,
      'duels rated': played.filter(({ result }) => result.ratings).length,
    };
  },
};

async function send({ member, withoutBot, other, random }: Typist): Promise<Answer> {
  const ranked = member !== withoutBot && random.below(2) === 0;
  const terms = { play: 'sealed', ranked, ...(random.below(3) > 0 && { opponent: other }) };
  return sealTwice(member, await member.command('challenge', terms));
}

async function answer(typist: Typist): Promise<Answer> {
  const { member, random } = typist;
  const cards = member
    .messages()
    .filter((message) => offers(message, PICK) && message.mentions.every(({ id }) => id === member.id));
  return cards.length > 0 ? sealTwice(member, await member.click(pick(random, cards), PICK)) : send(typist);
}

/** Fills a picker's line, and presses Seal with a doubled click. */
export async function sealTwice(member: Member, opened: Answer): Promise<Answer> {
  // Without the bot, Pick answers on the card, and the picker follows.
  if (offers(opened.message, PICK)) await sleep(FOLLOW_UP_MS);
  const picker = [opened.message, ...opened.followUps].find((message) => offers(message, RANDOM_LINE));
  if (!picker) return opened;
  const filled = await member.click(picker, RANDOM_LINE);
  if (!offers(filled.message, SEAL)) return filled;
  const [first] = await Promise.all([member.click(filled.message!, SEAL), member.click(filled.message!, SEAL)]);
  return first;
}

/** A sealed line is never shown or changed, is the one that plays, and plays once. */
function* faults({ before, after, ledger, erased }: Round): Iterable<string> {
  const allGames = after.all(games);
  for (const [customId, message] of ledger.shown) {
    const [control, id = ''] = customId.split(':');
    if (message.visibleTo === undefined && buttonFor(message, SEAL)) yield `Leaked: a line, in the button ${customId}`;
    const mayBeGone = before.all(games).has(id) || erased.size > 1;
    if (control === 'duel-again' && !allGames.has(id) && !mayBeGone) yield `Lost: the result of duel ${id}`;
  }
  for (const [id, was] of before.all(games)) {
    if (!isDuel(was) || isDraft(was)) continue;
    const [now, battle] = [allGames.get(id), allGames.get(battleIdOf(id))];
    if (now && !(isDuel(now) && isDeepStrictEqual(now.terms, was.terms))) yield `Changed: the sealed duel ${id}`;
    if (!isBattleOf('duel', battle)) continue;
    const sealed = was.terms.line.map((place) => was.terms.pool.species[place]!.name);
    const played = battle.setup.sides[0].team.map(({ species }) => species.name);
    if (!isDeepStrictEqual(played, sealed)) yield `Changed: the line that played duel ${id}`;
  }
  for (const [id, duel] of allGames) {
    if (!isDuel(duel)) continue;
    if (allGames.has(battleIdOf(id))) yield `Doubled: duel ${id} is played, and still waits`;
    if (isDraft(duel) || !isOpen(duel) || duel.serverId === undefined) continue;
    const listed = after.all(openDuelLists).get(duel.serverId) ?? [];
    if (!listed.includes(id) && listed.length < MOST_OPEN_DUELS) yield `Lost: duel ${id} from its server's open ones`;
  }
}
