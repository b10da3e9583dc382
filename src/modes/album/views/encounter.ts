import { ButtonStyle } from 'discord.js';
import type { Pack } from '../../../engine/rules.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Member } from '../../../model/seat.js';
import { rewardsLine } from '../../../views/collection/rewards.js';
import { controlId } from '../../../views/controls.js';
import { nameRows } from '../../../views/marks.js';
import { bold, isolated, lines, small } from '../../../views/text.js';
import { button, COLOURS, type View } from '../../../views/view.js';
import { formsOf, slotsOf } from '../model/album.js';
import type { Encounter } from '../model/catches.js';
import { catchesLine } from './album.js';
import { catchPicture } from './catch-picture.js';

/** For the winner's eyes only, so that it may show a puzzle's or an expedition's team. */
export function encounterView(t: Translator, pack: Pack, member: Member, encounter: Encounter): View {
  const { gameId, album, catchesLeft, caught } = encounter;
  const choices = catchesLeft > 0 ? encounter.choices : [];
  const slots = slotsOf(pack, album);
  const shiny = caught !== undefined && caught.luck !== 'plain';
  const pictured = caught ? [caught] : choices;
  const figures = pictured.map(({ species: { name, type } }) => ({ name, type, shiny }));
  return {
    card: {
      title: t('catch-title', { filled: slots.filter(({ isFilled }) => isFilled).length, all: slots.length }),
      description: lines(
        caught && caughtLines(t, member, caught, album.forms),
        choices.length > 0 && !caught && t('catch-choose'),
        encounter.choices.length === 0 && !caught && t('catch-nothing-new'),
        catchesLine(t, encounter),
      ),
      colour: shiny ? COLOURS.gold : COLOURS.grass,
      scene: figures.length > 0 ? catchPicture(t, figures) : undefined,
    },
    rows: nameRows([
      ...choices.map(({ species, place }) =>
        button(isolated(t.species(species.name)), controlId('catch-one', gameId, place), ButtonStyle.Success),
      ),
      button(t('album-button'), controlId('album', member.id, 0, 'open')),
    ]),
  };
}

function caughtLines(t: Translator, member: Member, caught: NonNullable<Encounter['caught']>, owned: string[]): string {
  const { species, luck, rewards } = caught;
  const later = formsOf(species).filter((form) => !owned.includes(form));
  return lines(
    t(`catch-${luck}`, { pokemon: bold(t.species(species.name)) }),
    later.length > 0 && small(t('catch-evolves', { forms: t.list(later.map((form) => bold(t.species(form)))) })),
    rewards && rewardsLine(t, member.name, rewards),
  );
}
