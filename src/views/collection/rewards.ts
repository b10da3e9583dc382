import { SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { BADGES } from '../../model/collection/badges.js';
import { type Collection, earnedBadges, type Rewards } from '../../model/collection/collection.js';
import type { Game, Result } from '../../model/game.js';
import { seatName } from '../seats.js';
import { bold, dotted, literal, paragraph } from '../text.js';

const BADGES_NAMED = 3;
const FORMS_NAMED = 3;

/** A line for each player who earned something as the game ended. */
export function rewardLines(t: Translator, { seats }: Game, { rewards }: Result): string[] {
  return SIDES.flatMap((side) => (rewards?.[side] ? rewardsLine(t, seatName(t, seats[side]), rewards[side]) : []));
}

export function rewardsLine(t: Translator, name: string, { badges, shinies, forms }: Rewards): string {
  const player = bold(name);
  const named = t.list(badges.map((badge) => bold(t(`badge-${badge}`))));
  return paragraph(
    badges.length > 0 && t('badges-earned', { player, count: badges.length, badges: named }),
    shinies > 0 && t('shiny-earned', { player, count: shinies }),
    forms && t('forms-joined', { player, forms: someForms(t, forms) }),
  );
}

function someForms(t: Translator, forms: string[]): string {
  const names = forms.slice(0, FORMS_NAMED).map((form) => literal(t.species(form)));
  return t.list(forms.length > FORMS_NAMED ? [...names, `+${t.number(forms.length - FORMS_NAMED)}`] : names, 'commas');
}

/** For `/trainer`. The badges named are the last in the case, which tend to be the hardest. */
export function collectionLine(t: Translator, collection: Collection): string {
  const earned = earnedBadges(collection);
  return dotted(
    t('badges-count', { earned: earned.length, all: BADGES.length }),
    ...earned.slice(-BADGES_NAMED).map((badge) => t(`badge-${badge}`)),
    collection.unspent > 0 && t('shiny-unspent', { count: collection.unspent }),
  );
}
