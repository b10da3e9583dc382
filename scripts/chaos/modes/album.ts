import { CATCHES_A_DAY, formsOf } from '../../../src/modes/album/model/album.js';
import { albums } from '../../../src/modes/album/store/tables.js';
import { loadPack } from '../../../src/pack/load.js';
import type { Answer, Member } from '../../../src/playground/stand-in/stand-in.js';
import { trainers } from '../../../src/store/tables/trainer.js';
import { buttonFor } from '../../buttons.js';
import type { ModeChaos } from '../mode.js';
import type { Round } from '../round.js';
import type { State } from '../state.js';

const pack = loadPack();
const EVOLVED = new Set(pack.species.flatMap((species) => formsOf(species).slice(1)));

export const chaos: ModeChaos = {
  commands: [
    [1, ({ member }) => member.command('album')],
    [2, ({ member }) => winAndCatch(member)],
  ],
  faults,
  covered: ({ before, after }) => ({ 'forms added to albums': Math.max(0, formsIn(after) - formsIn(before)) }),
};

/** Plays an instant tower battle and, if it is won, catches with a doubled click. */
async function winAndCatch(member: Member): Promise<Answer> {
  let answer = await member.command('tower climb');
  for (const wanted of [/^catch:/, /^catch-one:/]) {
    const { message } = answer;
    const customId = buttonFor(message, wanted)?.custom_id;
    if (!message || !customId) break;
    [answer] = await Promise.all([member.click(message, { customId }), member.click(message, { customId })]);
  }
  return answer;
}

function formsIn(state: State): number {
  return [...state.all(albums).values()].reduce((sum, { forms }) => sum + forms.length, 0);
}

/** Nothing leaves an album, nothing joins twice, and each catch is counted against its day. */
function* faults({ before, after, erased }: Round): Iterable<string> {
  for (const [userId, { forms }] of before.all(albums)) {
    const now = after.all(albums).get(userId)?.forms ?? [];
    if (!erased.has(userId) && forms.some((form) => !now.includes(form))) yield `Lost: a catch of ${userId}`;
  }
  for (const [userId, { forms, caught }] of after.all(albums)) {
    if (!after.all(trainers).has(userId)) yield `Orphan: the album of ${userId}`;
    if (new Set(forms).size < forms.length) yield `Not applied exactly once: a form in the album of ${userId}`;
    if (!caught || caught.count > CATCHES_A_DAY) yield `Album: the catches of ${userId} are miscounted`;
    const was = before.all(albums).get(userId);
    if (erased.has(userId) || !caught || was?.caught?.day !== caught.day) continue;
    const catches = forms.slice(was.forms.length).filter((form) => !EVOLVED.has(form));
    if (catches.length !== caught.count - was.caught.count) yield `Not applied exactly once: a catch of ${userId}`;
  }
}
