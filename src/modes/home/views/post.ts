import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import type { DigestEntry } from '../../../views/digest.js';
import { lines, small } from '../../../views/text.js';
import { button, buttonRows, COLOURS, type View } from '../../../views/view.js';
import type { DuePost } from '../model/home.js';

export function postView(t: Translator, { day, pings, goingQuiet }: DuePost, entries: DigestEntry[]): View {
  const headlines = lines(...entries.map(({ headline }) => headline));
  const body = lines(...entries.map(({ text }) => text), goingQuiet && small(t(`home-quiet-${goingQuiet}`)));
  return {
    content: pings.map((id) => `<@${id}>`).join(' '),
    ping: pings,
    card: {
      title: t('home-title', { date: t.date(day) }),
      description: [headlines, body].filter(Boolean).join('\n\n'),
      colour: headlines ? COLOURS.gold : COLOURS.grass,
    },
    rows: buttonRows(...entries.map((entry) => entry.button), button(t('home-button-ping'), controlId('home-ping'))),
  };
}
