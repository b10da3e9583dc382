import { pick } from '../../../src/engine/random.js';
import type { Home } from '../../../src/modes/home/model/home.js';
import { homes, pingIndexes } from '../../../src/modes/home/store/tables.js';
import type { Answer, Message } from '../../../src/playground/stand-in/stand-in.js';
import { timers } from '../../../src/store/tables/timers.js';
import { offers } from '../../buttons.js';
import type { ModeChaos, Typist } from '../mode.js';
import type { Round } from '../round.js';
import type { State } from '../state.js';

const PING_ME = /^home-ping$/;
const ZONES = ['UTC', 'America/Los_Angeles', 'Asia/Kathmandu', 'Pacific/Auckland'];

/** Servers' ids. A player who tires of waiting for an answer types the next command. */
const beingSet = new Set<string>();

const homesIn = (state: State): [string, Home][] =>
  [...state.all(homes)].flatMap(([serverId, home]) => (home.kind === 'on' ? [[serverId, home] as [string, Home]] : []));

const clocks = (state: State): string[] =>
  homesIn(state).flatMap(([serverId, { schedule }]) => (schedule.kind === 'running' ? serverId : []));

const latestPost = ({ member }: Typist): Message | undefined =>
  member.messages().findLast((message) => offers(message, PING_ME));

export const chaos: ModeChaos = {
  commands: [[2, switchPing]],
  adminCommands: [[12, setHomeOnce]],
  faults,
  clocks,
  covered: ({ before, after }) => {
    const earlier = new Map(homesIn(before));
    const posted = homesIn(after).filter(([serverId, { postedAt }]) => earlier.get(serverId)?.postedAt !== postedAt);
    const pings = homesIn(after).flatMap(([, home]) => home.pings);
    return {
      'homes that posted': posted.length,
      'home pings switched on or renewed': pings.filter(({ activeAt }) => activeAt > before.readAt).length,
    };
  },
  // Its title holds the local date.
  subjectOf: (post) =>
    offers(post, PING_ME) ? `${post.embeds[0]?.title ?? post.content} in ${post.channel_id}` : undefined,
};

function switchPing(typist: Typist): Promise<Answer> {
  const post = latestPost(typist);
  return post ? typist.member.click(post, PING_ME) : typist.member.command('help');
}

/** Setting it again would rightly post again, which the audit could not tell from a repeat. */
async function setHomeOnce(typist: Typist): Promise<Answer> {
  const { member } = typist;
  const serverId = member.channel.guild!.id;
  if (beingSet.has(serverId)) return member.command('settings show');
  beingSet.add(serverId);
  return setHomeIfNone(typist).finally(() => beingSet.delete(serverId));
}

async function setHomeIfNone({ member, random }: Typist): Promise<Answer> {
  const shown = await member.command('settings show');
  const homeField = shown.message?.embeds[0]?.fields?.[0];
  if (!homeField || homeField.value.includes('<#')) return shown;
  const zoned = await member.command('settings timezone', { zone: pick(random, ZONES) });
  return zoned.type === 'none' ? zoned : member.command('settings home', { hour: random.below(24) });
}

function* faults({ after, erased }: Round): Iterable<string> {
  for (const serverId of clocks(after))
    if (!after.all(timers).has(`home:${serverId}`)) yield `Stuck: no clock watches the home of ${serverId}`;
  for (const [serverId, { pings }] of homesIn(after)) {
    if (new Set(pings.map(({ userId }) => userId)).size < pings.length)
      yield `Doubled: a ping in the home of ${serverId}`;
    for (const { userId } of pings) {
      if (erased.has(userId)) yield `Not erased: the ping of ${userId} in the home of ${serverId}`;
      if (!after.all(pingIndexes).get(userId)?.includes(serverId))
        yield `Orphan: the ping of ${userId} in the home of ${serverId} is in no index`;
    }
  }
}
