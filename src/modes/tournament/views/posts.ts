import type { Translator } from '../../../i18n/translator.js';
import type { BattleGame } from '../../../model/game.js';
import { playerIn } from '../../../model/seat.js';
import { gameView } from '../../../views/game.js';
import { bold, clockTime, lines, messageLink, paragraph, small } from '../../../views/text.js';
import { buttonRows, type View } from '../../../views/view.js';
import { isPending, type Seed } from '../model/draw.js';
import type { ServerTournaments } from '../model/server-tournaments.js';
import { championMember, firstToCome, latestRound, type Tournament } from '../model/tournament.js';
import { playButton, roundHeading, standingsButton, tournamentView } from './card.js';
import { playerName, roundName } from './names.js';

// What a tournament says to its channel as it goes.

/** With more games than this, a line for each would fill a phone's screen. */
const GAMES_LISTED = 8;

const mention = (userId: string): string => `<@${userId}>`;

export function roundPost(t: Translator, tournament: Tournament): View {
  const games = latestRound(tournament).filter(isPending);
  const memberAt = (seed: Seed | null): string | undefined => playerIn(tournament.players[seed!]!)?.id;
  const call = (seed: Seed | null): string => {
    const userId = memberAt(seed);
    return userId === undefined ? playerName(t, tournament, seed!) : mention(userId);
  };
  const ping = games.flatMap(({ players }) => players.flatMap((seed) => memberAt(seed) ?? []));
  const listed = games.map(({ players }) =>
    t('tournament-pairing-waiting', { one: call(players[0]), other: call(players[1]) }),
  );
  return {
    content: lines(
      `🏆 ${bold(tournament.plan.name)}`,
      roundHeading(t, tournament),
      ...(games.length <= GAMES_LISTED ? listed : [ping.map(mention).join(' ')]),
      small(t(tournament.play.kind === 'sealed' ? 'tournament-how-to-seal' : 'tournament-how-to-play')),
    ),
    ping,
    rows: buttonRows(playButton(t, tournament), standingsButton(t, tournament)),
  };
}

/** What a round's ping becomes once the round is over, so that its deadline misleads nobody. */
export function pastRoundPost(t: Translator, tournament: Tournament, round: number): View {
  return {
    content: lines(
      `🏆 ${bold(tournament.plan.name)}`,
      t('tournament-round-over', { round: roundName(t, tournament, round) }),
    ),
    rows: buttonRows(standingsButton(t, tournament)),
  };
}

/** It calls back whoever checked in first, unless that is a computer. */
export function battlePost(t: Translator, tournament: Tournament, game: BattleGame): View {
  const ping = firstToCome(tournament, game.id)?.id;
  const content = ping && t('tournament-opponent-here', { player: mention(ping) });
  return { ...gameView(t, game), content, ping };
}

export function clockStartedPost(t: Translator, tournament: Tournament, game: BattleGame, userId: string): View {
  const shown = game.messages.at(-1);
  const call = t('tournament-clock-started', { player: mention(userId), when: clockTime(game.deadline!) });
  return {
    content: paragraph(call, shown && messageLink(shown)),
    ping: userId,
    rows: buttonRows(playButton(t, tournament)),
  };
}

export function endPost(t: Translator, shown: { record: ServerTournaments; tournament: Tournament }): View {
  const ping = championMember(shown.tournament)?.id;
  const content = ping && t('tournament-congratulations', { player: mention(ping) });
  return { ...tournamentView(t, shown), content, ping };
}
