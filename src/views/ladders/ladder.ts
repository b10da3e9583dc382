import type { Translator } from '../../i18n/translator.js';
import { isRatedLadder, type LadderPage, type LadderRow } from '../../model/ladder.js';
import { isKeptSeason, seasonOf, seasonPlus } from '../../model/seasons.js';
import { controlId, type Via } from '../controls.js';
import { bold, dateTime, dotted, lines, small } from '../text.js';
import { type Button, button, buttonRows, COLOURS, field, pager, type View } from '../view.js';
import { boardOf } from './boards.js';
import { MEDALS } from './seasons.js';

export function ladderView(t: Translator, ownerId: string, shown: LadderPage): View {
  const { ladder, season, now, page, pages, total, rows, own, previousBest } = shown;
  const board = boardOf(t, ladder);
  const isOver = season !== undefined && season !== seasonOf(now);
  function row({ place, name, score, onPodium }: LadderRow): string {
    const mark = onPodium ? MEDALS[place - 1] : `\`#${place}\``;
    return dotted(`${mark} ${bold(name ?? t('character-former-trainer'))}`, board.score(score));
  }
  const idOf = (to: number, via: Via): string => pageId(ownerId, shown, season, to, via);

  const fields = [];
  if (typeof own === 'object') fields.push(field(t('ladder-your-place-of', { place: own.place, total }), row(own)));
  else if (own !== 'no-score') fields.push(field(t('ladder-your-place'), t(`ladder-${own}`)));
  else if (!isOver) fields.push(field(t('ladder-your-place'), board.wayIn));
  if (board.previousBest && previousBest.length > 0)
    fields.push(field(board.previousBest, lines(...previousBest.map(row))));

  return {
    card: {
      title: dotted(t('ladder-title', { ladder: board.title }), season && t.month(season)),
      description: lines(
        lines(...rows.map(row)) || t(isOver ? 'ladder-season-empty' : 'ladder-empty'),
        season === seasonOf(now) &&
          small(
            t(isRatedLadder(ladder) ? 'ladder-rated-season-ends' : 'ladder-season-ends', {
              when: dateTime(Date.parse(seasonPlus(season, 1))),
            }),
          ),
      ),
      colour: COLOURS.gold,
      fields,
      footer: dotted(t('page-of', { page: page + 1, pages }), board.note),
    },
    rows: [
      ...buttonRows(
        ...pager(t, page, pages - 1, idOf),
        typeof own === 'object' && own.page !== page && button(t('ladder-button-mine'), idOf(own.page, 'mine')),
      ),
      ...buttonRows(...seasonButtons(t, ownerId, shown)),
    ],
  };
}

function seasonButtons(t: Translator, ownerId: string, shown: LadderPage): Button[] {
  const { seasons, season, now } = shown;
  if (!seasons) return [];
  const to = (label: string, other: string | undefined): Button =>
    button(label, pageId(ownerId, shown, other, 0, 'open'));
  if (season === undefined) return [to(t('ladder-button-this-season'), seasonOf(now))];
  const neighbours = [seasonPlus(season, -1), seasonPlus(season, 1)].filter((other) => isKeptSeason(other, now));
  const allTime = seasons === 'also' ? [to(t('ladder-button-all-time'), undefined)] : [];
  return [...allTime, ...neighbours.map((other) => to(t.month(other), other))];
}

function pageId(ownerId: string, { ladder }: LadderPage, season: string | undefined, page: number, via: Via): string {
  return season === undefined
    ? controlId('ladder', ownerId, ladder, page, via)
    : controlId('season', ownerId, ladder, season, page, via);
}
