import type { Pack, Species } from '../../../engine/rules.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Member } from '../../../model/seat.js';
import { controlId } from '../../../views/controls.js';
import { lines, literal, relativeTime, small } from '../../../views/text.js';
import { buttonRows, COLOURS, pager, type View } from '../../../views/view.js';
import { type OpenAlbum, slotsOf, yetToCatch, yetToEvolve } from '../model/album.js';
import { albumPicture, SLOTS_A_PAGE } from './album-picture.js';

const SPECIES_NAMED = 6;

/** It is in the pack's order, and says nothing of where or when a catch was made, which could spoil a secret team. */
export function albumView(t: Translator, pack: Pack, owner: Member, open: OpenAlbum, wanted = 0): View {
  const { album, shinies } = open;
  const slots = slotsOf(pack, album, shinies);
  const filled = slots.filter(({ isFilled }) => isFilled).length;
  const last = Math.ceil(slots.length / SLOTS_A_PAGE) - 1;
  const page = Math.min(wanted, last);
  const [wild, growing] = [yetToCatch(pack, album), yetToEvolve(pack, album)];
  const elsewhere = album.forms.length - filled;
  return {
    card: {
      title: t('album-title', { name: literal(owner.name), filled, all: slots.length }),
      description: lines(
        filled === slots.length && t('album-complete'),
        filled === 0 && t('album-empty'),
        filled > 0 && wild.length > 0 && t('album-to-catch', { count: wild.length, pokemon: someOf(t, wild) }),
        growing.length > 0 && t('album-to-evolve', { count: growing.length, pokemon: someOf(t, growing) }),
        filled < slots.length && small(t('album-how')),
        elsewhere > 0 && small(t('album-elsewhere', { count: elsewhere })),
      ),
      colour: filled === slots.length ? COLOURS.gold : COLOURS.grass,
      scene: albumPicture(t, slots.slice(page * SLOTS_A_PAGE, (page + 1) * SLOTS_A_PAGE)),
    },
    rows: buttonRows(...pager(t, page, last, (to, via) => controlId('album', owner.id, to, via))),
  };
}

export function catchesLine(t: Translator, { catchesLeft, renewsAt }: OpenAlbum): string {
  return catchesLeft > 0
    ? t('catch-left', { count: catchesLeft })
    : t('catch-none-left', { when: relativeTime(renewsAt) });
}

function someOf(t: Translator, species: Species[]): string {
  const names = species.slice(0, SPECIES_NAMED).map(({ name }) => literal(t.species(name)));
  return species.length > SPECIES_NAMED ? [...names, '…'].join(', ') : t.list(names, 'commas');
}
