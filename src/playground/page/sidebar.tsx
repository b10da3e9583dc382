import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from './avatar.js';
import { ClockDialog } from './clock-dialog.js';
import { sigilOf, useChat } from './context.js';
import type { Feed } from './feed.js';
import { LanguageMenu } from './language-menu.js';
import { MembersDialog, RoleTags } from './members-dialog.js';

export function Sidebar({ unread, onSwitch }: { unread: Feed['pings']; onSwitch: (index: number) => void }): VNode {
  const { setting, me, room, goTo } = useChat();
  const [panel, setPanel] = useState<'members' | 'clock'>();
  const close = (): void => setPanel(undefined);
  return (
    <>
      <aside>
        <p class="guild-name">{setting.guild.name}</p>
        <div class="people" role="group" aria-labelledby="playing-as">
          <h2 id="playing-as">Playing as</h2>
          {setting.people.map((person, index) => (
            <button key={person.id} type="button" aria-pressed={person.id === me.id} onClick={() => onSwitch(index)}>
              <Avatar userId={person.id} />
              <span>
                <span class="name">{person.name}</span>
                <RoleTags person={person} />
              </span>
              <Badge count={unread.filter(({ personId }) => personId === person.id).length} />
            </button>
          ))}
        </div>
        <LanguageMenu />
        <nav aria-labelledby="channels">
          <h2 id="channels">Channels</h2>
          {me.rooms.map((each) => (
            <button key={each.id} type="button" aria-current={each.id === room.id} onClick={() => goTo(each.id)}>
              <span class="sigil" aria-hidden="true">
                {sigilOf(each)}
              </span>
              {each.name}
              <Badge count={unread.filter(({ personId, roomId }) => personId === me.id && roomId === each.id).length} />
            </button>
          ))}
        </nav>
        <div class="tools">
          <button type="button" aria-haspopup="dialog" onClick={() => setPanel('members')}>
            Members
          </button>
          <button type="button" aria-haspopup="dialog" onClick={() => setPanel('clock')}>
            Clock
          </button>
        </div>
      </aside>
      {panel === 'members' && <MembersDialog onClose={close} />}
      {panel === 'clock' && <ClockDialog onClose={close} />}
    </>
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
