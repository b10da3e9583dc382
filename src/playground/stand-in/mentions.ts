import type { Message } from './message.js';
import type { AllowedMentions } from './message-rules.js';
import type { User } from './world.js';

type Mentions = Pick<Message, 'mentions' | 'mention_roles' | 'mention_everyone'>;

export function findMentions(content: string, allowed: AllowedMentions, users: Map<string, User>): Mentions {
  const permitted = (kind: 'users' | 'roles', pattern: RegExp): string[] => {
    const named = new Set(Array.from(content.matchAll(pattern), ([, id = '']) => id));
    return [...named].filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  };
  return {
    mentions: permitted('users', /<@!?(\d+)>/g).flatMap((id) => users.get(id) ?? []),
    mention_roles: permitted('roles', /<@&(\d+)>/g),
    mention_everyone: Boolean(allowed.parse?.includes('everyone')) && /@(everyone|here)/.test(content),
  };
}

export function pingsOf({ mentions, mention_roles, mention_everyone }: Mentions): string[] {
  const everyone = mention_everyone ? ['everyone'] : [];
  return [...mentions.map(({ id }) => id), ...mention_roles.map((id) => `&${id}`), ...everyone];
}
