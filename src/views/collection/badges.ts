import { ButtonStyle } from 'discord.js';
import type { Pack } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import { type Badge, type BadgeRow, BADGES, badgesIn, GOALS, ROWS } from '../../model/collection/badges.js';
import { type Collection, earnedBadges } from '../../model/collection/collection.js';
import { FEAT_TEAM } from '../../model/collection/feats.js';
import type { Member } from '../../model/seat.js';
import { controlId } from '../controls.js';
import { pokemonName } from '../figures.js';
import { dotted, lines, literal, small } from '../text.js';
import { type Button, button, buttonRows, COLOURS, field, type View } from '../view.js';
import { casePicture } from './case-picture.js';

const NEAREST_SHOWN = 3;
const SHINIES_NAMED = 12;

export function caseView(t: Translator, pack: Pack, owner: Member, collection: Collection, isOwn: boolean): View {
  const { progress, unspent } = collection;
  const earned = earnedBadges(collection);
  const share = (badge: Badge): number => (progress[badge] ?? 0) / GOALS[badge];
  const nearest = BADGES.filter((badge) => share(badge) < 1)
    .sort((one, other) => share(other) - share(one))
    .slice(0, NEAREST_SHOWN)
    .map((badge) => badgeLine(t, collection, badge));
  const shinies = collection.shinies.flatMap((name) => pack.species.find((each) => each.name === name) ?? []);
  const named = shinies.slice(-SHINIES_NAMED).map(({ name }) => literal(pokemonName(t, name, true)));
  const shinyText = lines(
    named.length > 0 && t.list(named, 'commas'),
    unspent > 0 ? t('shiny-unspent', { count: unspent }) : small(t('shiny-how')),
  );
  return {
    card: {
      title: t('badges-title', { name: literal(owner.name), earned: earned.length, all: BADGES.length }),
      description: earned.length > 0 ? dotted(...earned.map((badge) => t(`badge-${badge}`))) : t('badges-none'),
      colour: COLOURS.gold,
      fields: [
        ...(nearest.length > 0 ? [field(t('badges-nearest'), lines(...nearest))] : []),
        field(t('shiny-heading', { count: shinies.length }), shinyText),
      ],
      scene: casePicture(t, { rows: ROWS, progress, shinies: shinies.map(({ name, type }) => ({ name, type })) }),
    },
    rows: buttonRows(
      ...rowButtons(t, owner.id),
      isOwn &&
        button(
          t('shiny-button'),
          controlId('shiny', owner.id),
          unspent > 0 ? ButtonStyle.Success : ButtonStyle.Secondary,
        ),
    ),
  };
}

/** One row of the case, with how each of its badges is earned. */
export function badgeRowView(t: Translator, ownerId: string, collection: Collection, row: BadgeRow): View {
  return {
    card: {
      title: t(`badges-row-${row}`),
      description: lines(...badgesIn(row).map((badge) => badgeLine(t, collection, badge))),
      colour: COLOURS.gold,
      footer: row === 'battle' ? t('badges-what-counts', { size: FEAT_TEAM }) : undefined,
      scene: casePicture(t, { rows: [row], progress: collection.progress, shinies: [] }),
    },
    rows: buttonRows(...rowButtons(t, ownerId, row)),
  };
}

function rowButtons(t: Translator, ownerId: string, open?: BadgeRow): Button[] {
  return ROWS.map((row) => ({
    ...button(t(`badges-row-${row}`), controlId('badges', ownerId, row, open !== undefined)),
    disabled: row === open,
  }));
}

function badgeLine(t: Translator, { progress }: Collection, badge: Badge): string {
  const [reached, goal] = [progress[badge] ?? 0, GOALS[badge]];
  const isEarned = reached >= goal;
  return dotted(
    `${isEarned ? '🏅' : '▫️'} **${t(`badge-${badge}`)}**`,
    t(`badge-${badge}-how`),
    !isEarned && goal > 1 && `**${t.number(reached)}/${t.number(goal)}**`,
  );
}
