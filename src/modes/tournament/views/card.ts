import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { formatName } from '../../../views/terms.js';
import { clockTime, dateTime, dotted, lines, literal, paragraph, small } from '../../../views/text.js';
import { button, type Button, buttonRows, type Card, COLOURS, pager, type View } from '../../../views/view.js';
import type { Seed, TournamentFormat } from '../model/draw.js';
import type { ServerTournaments } from '../model/server-tournaments.js';
import {
  championMember,
  computersJoining,
  disqualifiedWinner,
  hasMemberWon,
  MOST_PLAYERS,
  type Tournament,
} from '../model/tournament.js';
import type { FormatView } from './format-view.js';
import { knockoutView } from './knockout.js';
import { playerName, roundName } from './names.js';
import { pairingLine } from './pairings.js';
import { swissView } from './swiss.js';

const FORMAT_VIEWS: Record<TournamentFormat, FormatView> = { swiss: swissView, knockout: knockoutView };
/** The latest to join are named, so that each sees their name go up. */
const ENTRANTS_NAMED = 16;
const LONGEST_UNDATED_MINUTES = 60;

interface Shown {
  record: ServerTournaments;
  tournament: Tournament;
}

export function pageOf(tournament: Tournament, seed: Seed | undefined): number {
  return seed === undefined || tournament.rounds.length === 0
    ? 0
    : FORMAT_VIEWS[tournament.plan.format].pageOf(tournament, seed);
}

/** The announcement, as the tournament now stands. With a page, it is one reader's copy, which turns its own pages. */
export function tournamentView(t: Translator, shown: Shown, wanted?: number): View {
  const { tournament } = shown;
  const { id, stage, plan } = tournament;
  const title = `🏆 ${literal(plan.name)}`;
  const leave = button(t('tournament-button-leave'), controlId('withdraw', id, false));
  if (stage === 'open') {
    const join = button(t('tournament-button-join'), controlId('enter', id), ButtonStyle.Success);
    return { card: { title, description: signUp(t, tournament), colour: COLOURS.gold }, rows: buttonRows(join, leave) };
  }
  if (stage === 'cancelled' || stage === 'too-few') {
    const description = lines(t(`tournament-${stage}`), nextWeekly(t, shown.record));
    return { card: { title, description, colour: COLOURS.grey } };
  }
  const pages = FORMAT_VIEWS[plan.format].pages(tournament);
  const page = Math.min(wanted ?? 0, pages - 1);
  const everyone = wanted === undefined && pages > 1 && standingsButton(t, tournament);
  const turners =
    wanted === undefined ? [] : pager(t, page, pages - 1, (to, via) => controlId('standings', id, to, via));
  const footer = pages > 1 ? t('page-of', { page: page + 1, pages }) : undefined;
  return {
    card: { title, ...progress(t, shown, page), footer },
    rows: [
      ...(stage === 'running' ? buttonRows(playButton(t, tournament), everyone, leave) : buttonRows(everyone)),
      ...buttonRows(...turners),
    ],
  };
}

export function playButton(t: Translator, { id }: Tournament): Button {
  return button(t('tournament-button-play'), controlId('check-in', id), ButtonStyle.Primary);
}

export function standingsButton(t: Translator, { id }: Tournament): Button {
  return button(t('tournament-button-standings'), controlId('standings', id, 0, 'open'));
}

export function roundHeading(t: Translator, tournament: Tournament): string {
  const round = roundName(t, tournament);
  const { clock, plan } = tournament;
  if (clock.kind !== 'running') return t('tournament-overtime', { round });
  const time = plan.roundMinutes <= LONGEST_UNDATED_MINUTES ? clockTime : dateTime;
  return t('tournament-round-ends', { round, when: time(clock.deadline) });
}

function signUp(t: Translator, tournament: Tournament): string {
  const { plan, play, players, clock } = tournament;
  const computers = computersJoining(tournament);
  const named = players.map((_, seed) => playerName(t, tournament, seed)).slice(-ENTRANTS_NAMED);
  const teams = play.kind === 'sealed' ? 'sealed' : plan.teams;
  const others = players.length - named.length;
  return lines(
    terms(t, tournament),
    clock.kind === 'running'
      ? t('tournament-starts', { when: dateTime(clock.deadline) })
      : t('tournament-starts-by-hand'),
    plan.prize?.organiserId !== undefined && t('tournament-prize', { role: `<@&${plan.prize.roleId}>` }),
    dotted(
      t('tournament-entrants', { count: players.length, limit: MOST_PLAYERS }),
      computers > 0 && t('tournament-computers', { count: computers }),
    ),
    named.length > 0 && t.list(others > 0 ? [...named, t('tournament-others', { count: others })] : named),
    small(paragraph(t(`tournament-rules-${plan.format}`), t(`tournament-rules-${teams}`), t('tournament-rules'))),
  );
}

function terms(t: Translator, { plan, play }: Tournament): string {
  const { format, battle, roundMinutes, weekly } = plan;
  const length =
    roundMinutes % 1440 === 0
      ? t('tournament-round-days', { count: roundMinutes / 1440 })
      : roundMinutes % 60 === 0
        ? t('tournament-round-hours', { count: roundMinutes / 60 })
        : t('tournament-round-minutes', { count: roundMinutes });
  const game = play.kind === 'sealed' ? t('tournament-sealed') : formatName(t, battle);
  return dotted(t(`tournament-format-${format}`), game, length, weekly && t('tournament-weekly'));
}

function progress(t: Translator, { record, tournament }: Shown, page: number): Omit<Card, 'title'> {
  const format = FORMAT_VIEWS[tournament.plan.format];
  const isRunning = tournament.stage === 'running';
  return {
    description: lines(
      isRunning ? roundHeading(t, tournament) : verdict(t, tournament),
      ...format.pairings(tournament, page).map((pairing) => pairingLine(t, tournament, pairing)),
      ...format.standings(t, tournament, page),
      !isRunning && nextWeekly(t, record),
    ),
    colour: isRunning || tournament.outcome.kind === 'champion' ? COLOURS.gold : COLOURS.grey,
    scene: format.scene(t, tournament, page),
  };
}

function verdict(t: Translator, tournament: Tournament): string {
  const { outcome, plan, prizeOutcome } = tournament;
  if (outcome.kind !== 'champion') return whyNoChampion(t, tournament);
  const role = `<@&${plan.prize?.roleId}>`;
  return lines(
    t('tournament-champion', { player: playerName(t, tournament, outcome.seed, true) }),
    championMember(tournament) && prizeOutcome && t('tournament-prize-outcome', { role, outcome: prizeOutcome }),
  );
}

function whyNoChampion(t: Translator, tournament: Tournament): string {
  const winner = disqualifiedWinner(tournament);
  if (winner !== undefined)
    return t('tournament-no-champion-disqualified', { player: playerName(t, tournament, winner) });
  return t(hasMemberWon(tournament) ? 'tournament-no-champion-left' : 'tournament-no-champion');
}

function nextWeekly(t: Translator, { weekly }: ServerTournaments): string | undefined {
  return weekly && small(t('tournament-next', { name: literal(weekly.plan.name), when: dateTime(weekly.opensAt) }));
}
