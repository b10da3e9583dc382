import { expeditionWeeks } from '../../../src/modes/expedition/store/tables.js';
import { buttonsOf, type Message } from '../../../src/playground/stand-in/stand-in.js';
import { type Party, playOut } from '../../tour/party.js';

export async function tour(party: Party) {
  const { world, tourist, one, two } = party;
  const [FIGHT, BY_TURNS] = [/^expedition-fight:.*true$/, /^expedition-fight:.*false$/];
  const [CONTINUE, GIVE_UP] = [/^expedition:/, /^expedition-quit/];
  const stage = await tourist.choose(two, await tourist.run(two, 'expedition'));
  await playOut(party, [two], await tourist.press(two, stage, BY_TURNS));
  await tourist.explore(two, await tourist.run(two, 'expedition'), /^expedition-fight/);

  const { line } = await world.app.service.store.get(expeditionWeeks, '2026-W10');
  const nth = (message: Message, index: number) =>
    tourist.press(one, message, new RegExp(`^${buttonsOf(message)[index].custom_id}$`));
  async function fightFrom(screen: Message, order: number[]) {
    for (const place of order.slice(0, -1)) screen = await nth(screen, place);
    return tourist.press(one, screen, FIGHT, CONTINUE);
  }
  async function follow(lobby: Message, stages: number) {
    let screen = (await one.select(lobby, line.starters.map(String))).message;
    for (const { order, reward, replacing } of line.legs.slice(0, stages)) {
      screen = await fightFrom(screen, order);
      for (const index of [reward, replacing]) if (index !== undefined) screen = await nth(screen, index);
    }
    return screen;
  }
  const end = await follow(await tourist.run(one, 'expedition'), line.legs.length);
  await tourist.press(one, end, /^expedition-share/);
  const eighth = await follow(await tourist.press(one, end, /^expedition-again/), 7);
  // The eighth stage offers a full team nothing but recruits.
  await tourist.press(one, await fightFrom(eighth, line.legs[7].order), /^expedition-pass/, GIVE_UP, GIVE_UP);
}

export async function nextWeek({ tourist, one, two }: Party) {
  await tourist.visit(one, 'expedition', {}, /^expedition-starters/);
  await tourist.press(two, await tourist.run(two, 'expedition'), /^expedition-leave/);
}
