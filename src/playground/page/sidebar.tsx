import type { VNode } from 'preact';
import { Avatar } from './avatar.js';
import { useChat } from './context.js';
import type { Feed } from './feed.js';
import { LanguageMenu } from './language-menu.js';

export function Sidebar({ unread, onSwitch }: { unread: Feed['pings']; onSwitch: (index: number) => void }): VNode {
  const { setting, me, room, goTo } = useChat();
  return (
    <aside>
      <p class="guild-name">{setting.guild.name}</p>
      <div class="people" role="group" aria-labelledby="playing-as">
        <h2 id="playing-as">Playing as</h2>
        {setting.people.map(({ id, name }, index) => (
          <button key={id} type="button" aria-pressed={id === me.id} onClick={() => onSwitch(index)}>
            <Avatar userId={id} />
            {name}
            <Badge count={unread.filter(({ personId }) => personId === id).length} />
          </button>
        ))}
        <LanguageMenu />
      </div>
      <nav aria-labelledby="channels">
        <h2 id="channels">Channels</h2>
        {me.rooms.map(({ id, name, isDm }) => (
          <button key={id} type="button" aria-current={id === room.id} onClick={() => goTo(id)}>
            <span class="sigil" aria-hidden="true">
              {isDm ? '@' : '#'}
            </span>
            {name}
            <Badge count={unread.filter(({ personId, roomId }) => personId === me.id && roomId === id).length} />
          </button>
        ))}
      </nav>
    </aside>
  );
}

function Badge({ count }: { count: number }): VNode | null {
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={`Unread pings: ${count}`}>
      {count}
    </span>
  );
}
