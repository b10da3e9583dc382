import { TABLES } from '../../src/cli/modes.js';
import { pick, type Random } from '../../src/engine/random.js';
import { GameService } from '../../src/game/core/service.js';
import { editTrainer } from '../../src/game/players/trainers.js';
import { BADGES } from '../../src/model/collection/badges.js';
import { type Collection, collectionOf, earnedBadges } from '../../src/model/collection/collection.js';
import { sideOf } from '../../src/model/game.js';
import { loadPack } from '../../src/pack/load.js';
import { type Answer, type Member, menusOf } from '../../src/playground/stand-in/stand-in.js';
import { openStore } from '../../src/store/open.js';
import { games } from '../../src/store/tables/game.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { buttonFor } from '../buttons.js';
import type { Ledger } from './ledger.js';
import { finishedIn, type Round } from './round.js';

const SHINIES_TO_SPEND = 10;

/** Random play almost never earns a shiny, so these players start with some to spend. */
export async function handOutShinies(databaseUrl: string, userIds: string[]): Promise<void> {
  const store = await openStore(databaseUrl);
  const service = new GameService({
    tables: TABLES,
    store,
    pack: loadPack(),
    turnSeconds: 1,
    challengeSeconds: 1,
    report: console.error,
  });
  await service.run(async (action) => {
    for (const id of userIds) collectionOf(await editTrainer(action, id)).unspent = SHINIES_TO_SPEND;
  });
  await store.close();
}

/** Opens the badge case and spends a shiny, if there is one, with a doubled click. */
export async function spendShiny(member: Member, random: Random, ledger: Ledger): Promise<Answer> {
  const badgeCase = await member.command('badges');
  const open = buttonFor(badgeCase.message, /^shiny:/)?.custom_id;
  const menu = open ? await member.click(badgeCase.message!, open) : badgeCase;
  const [choices] = menu.message ? menusOf(menu.message) : [];
  if (!choices || !('options' in choices)) return menu;
  const species = pick(random, choices.options).value;
  const question = await member.select(menu.message!, species);
  if (!buttonFor(question.message, /^shiny-make:/)) return question;
  const make = (): Promise<Answer> => ledger.click(member, question.message!, `shiny-make:${species}`);
  return (await Promise.all([make(), make()]))[0];
}

/** Nothing collected is lost, each shiny is earned and spent once, and each badge is announced once. */
export function* collectionFaults(round: Round): Iterable<string> {
  const { before, after, ledger, erased } = round;
  const finished = finishedIn(round);
  for (const [userId, trainer] of after.all(trainers)) {
    if (erased.has(userId)) continue;
    const [was, now] = [collectionOf({ ...before.all(trainers).get(userId) }), collectionOf({ ...trainer })];
    const told = finished.flatMap((game) => {
      const side = sideOf(game, userId) ?? sideOf(before.all(games).get(game.id) ?? game, userId);
      return (side !== undefined && game.result.rewards?.[side]) || [];
    });
    const made = ledger.shinies.flatMap((shiny) => (shiny.userId === userId ? shiny.species : []));
    if ([...was.shinies, ...made].some((name) => !now.shinies.includes(name))) yield `Lost: a shiny of ${userId}`;
    if (BADGES.some((badge) => (now.progress[badge] ?? 0) < (was.progress[badge] ?? 0)))
      yield `Lost: a badge of ${userId}`;

    if (shiniesTold(now) !== told.reduce((total, { shinies }) => total + shinies, shiniesTold(was)))
      yield `Not applied exactly once: the shinies of ${userId}`;
    const badges = [...badgesTold(was), ...told.flatMap((rewards) => rewards.badges)];
    if (new Set(badges).size < badges.length || badges.some((badge) => !badgesTold(now).includes(badge)))
      yield `Not applied exactly once: the badges of ${userId}`;
  }
}

function shiniesTold({ shinies, unspent, news, found = 0 }: Collection): number {
  return new Set(shinies).size + unspent - found - (news?.shinies ?? 0);
}

function badgesTold(collection: Collection): string[] {
  return earnedBadges(collection).filter((badge) => !collection.news?.badges.includes(badge));
}
