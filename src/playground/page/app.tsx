import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Setting } from '../protocol.js';
import type { Modal } from '../stand-in/component-rules.js';
import { Composer } from './composer.js';
import { useComposer } from './composer-state.js';
import { type Chat, ChatContext, sigilOf, useRemembered } from './context.js';
import { type Feed, send, useFeed } from './feed.js';
import { FormDialog } from './form-dialog.js';
import { Log } from './log.js';
import { Sidebar } from './sidebar.js';
import { Welcome } from './welcome.js';

/** The bot answers within a double tap, whose second half would then play the next turn. */
const DOUBLE_TAP_MS = 350;

export function App(): VNode {
  const { setting, connected, ...feed } = useFeed();
  return (
    <>
      {!connected && (
        <p class="offline" role="alert">
          The playground has stopped. This page will reconnect when it is back.
        </p>
      )}
      {setting && <Client setting={setting} {...feed} />}
    </>
  );
}

function Client({ setting, messages, pings, revision }: Feed & { setting: Setting }): VNode {
  const [personIndex, setPersonIndex] = useRemembered('person', 0);
  const [roomIndex, setRoomIndex] = useRemembered('room', 0);
  const [form, setForm] = useState<Modal>();
  const [waiting, setWaiting] = useState(0);
  const [awaitedRevision, setAwaitedRevision] = useState(0);
  const freshTap = useRef(false);
  const noteTap = (): void => {
    freshTap.current = true;
    setWaiting((count) => count + 1);
    setTimeout(() => {
      freshTap.current = false;
      setWaiting((count) => count - 1);
    }, DOUBLE_TAP_MS);
  };
  const me = setting.people[personIndex] ?? setting.people[0]!;
  const room = me.rooms[roomIndex]!;

  const readPings = useRef(new Set<Feed['pings'][number]>()).current;
  for (const ping of pings) if (ping.personId === me.id && ping.roomId === room.id) readPings.add(ping);

  const [sought, setSought] = useState<{ messageId?: string }>({});
  useEffect(() => {
    const message = document.getElementById(`message-${sought.messageId}`);
    message?.focus({ preventScroll: true });
    // A game can be taller than the screen, and its buttons are at its end.
    message?.scrollIntoView({ block: 'end' });
  }, [sought]);

  const chat: Chat = {
    setting,
    me,
    room,
    users: [...setting.people, setting.bot],
    channels: me.rooms.filter(({ guildId }) => guildId === (room.guildId ?? setting.guild.id)),
    roles: setting.roles,
    now: () => Date.now() + setting.skippedMs,
    isTapFresh: () => freshTap.current,
    act: async (deed) => {
      if (deed.kind === 'click') noteTap();
      setWaiting((count) => count + 1);
      const outcome = await send(me.id, room.id, deed);
      setWaiting((count) => count - 1);
      setAwaitedRevision(outcome.revision ?? 0);
      if (outcome.modal) setForm(outcome.modal);
      return outcome;
    },
    write: (line) => composer.write(line),
    goTo: (roomId, messageId) => {
      const index = me.rooms.findIndex(({ id }) => id === roomId);
      if (index >= 0) setRoomIndex(index);
      setSought({ messageId });
    },
  };
  const composer = useComposer(chat);
  const visible = messages.filter(({ channel_id, visibleTo = me.id }) => channel_id === room.id && visibleTo === me.id);

  return (
    <ChatContext.Provider value={chat}>
      <div class="client">
        <Sidebar unread={pings.filter((ping) => !readPings.has(ping))} onSwitch={setPersonIndex} />
        <main aria-busy={waiting > 0 || revision < awaitedRevision}>
          <header class="room-title">
            <span aria-hidden="true">{sigilOf(room)}</span>
            <h1>{room.name}</h1>
            <p>{room.about ?? 'The real bot, running on this computer. Nothing here reaches Discord.'}</p>
          </header>
          <Log key={me.id + room.id} messages={visible} commandsSent={composer.commandsSent}>
            <Welcome onChoose={composer.runOrWrite} />
          </Log>
          <Composer state={composer} />
        </main>
        {form && <FormDialog form={form} onClose={() => setForm(undefined)} />}
      </div>
    </ChatContext.Provider>
  );
}
