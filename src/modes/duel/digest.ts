import type { DigestPart } from '../../discord/posting/digest.js';
import { openDuelsIn } from '../../game/challenges/open-duels.js';
import { listedName } from '../../game/ladders/leaders.js';
import { playerIn } from '../../model/seat.js';
import { controlId } from '../../views/controls.js';
import { shortName } from '../../views/ladders/leaders.js';
import { button } from '../../views/view.js';

const MOST_NAMED = 3;

export const duelDigest: DigestPart = {
  order: 40,

  async read(action, serverId) {
    const waiting = new Map<string, string>();
    for (const {
      seats: [sender],
    } of await openDuelsIn(action, serverId)) {
      const member = playerIn(sender)!;
      const name = await listedName(action, serverId, member);
      if (name !== undefined) waiting.set(member.id, name);
    }
    return (t) => {
      const named = [...waiting.values()].slice(0, MOST_NAMED).map((name) => shortName(t, name));
      const listed = waiting.size > MOST_NAMED ? [...named, '…'] : named;
      return {
        text: waiting.size > 0 ? t('duel-digest', { players: listed.join(', ') }) : undefined,
        button: button(t('duel-button-open'), controlId('duel-new')),
      };
    };
  },
};
