import { bothSides, opposite } from '../../../engine/sides.js';
import type { Translator } from '../../../i18n/translator.js';
import { dotted } from '../../../views/text.js';
import { hasTwoPlayers, type Seed, sideIn, withdrawalOf } from '../model/draw.js';
import { advancing } from '../model/knockout.js';
import { isStillIn, type Pairing, pairingOf, type Tournament } from '../model/tournament.js';
import { playerName } from './names.js';

/** Nothing for a place in a bracket that nobody reached. */
export function pairingLine(t: Translator, tournament: Tournament, pairing: Pairing): string | undefined {
  const gone = tournament.withdrawn.filter(({ seed }) => pairing.players.includes(seed));
  const notes = gone.map(({ seed, reason }) =>
    t('tournament-withdrawn', { player: playerName(t, tournament, seed), reason }),
  );
  const line = resultLine(t, tournament, pairing);
  return line && dotted(line, ...notes);
}

function resultLine(t: Translator, tournament: Tournament, pairing: Pairing): string | undefined {
  const name = (seed: Seed, strong?: boolean): string => playerName(t, tournament, seed, strong);
  if (!hasTwoPlayers(pairing)) {
    const seed = advancing(pairing);
    return seed === null ? undefined : t('tournament-pairing-bye', { player: name(seed) });
  }
  const { players, result, checkedIn, battle } = pairing;
  const isWaiting = !result && battle.kind !== 'begun';
  const [one, other] = bothSides((side) => {
    const isTicked = isWaiting && checkedIn.includes(side) && !tournament.players[players[side]]!.ai;
    return name(players[side]) + (isTicked ? '\u00a0✓' : '');
  });
  if (!result) return t(isWaiting ? 'tournament-pairing-waiting' : 'tournament-pairing-playing', { one, other });
  if (result.winner !== null) {
    const [winner, loser] = [name(players[result.winner], true), name(players[opposite(result.winner)])];
    if (!result.played && withdrawalOf(tournament, players[opposite(result.winner)])?.reason === 'disqualified')
      return t('tournament-pairing-awarded', { winner });
    return t('tournament-pairing-won', { winner, loser, played: result.played });
  }
  if (!result.played) return t('tournament-pairing-missed', { one, other });
  if (tournament.plan.format === 'swiss') return t('tournament-pairing-drawn', { one, other });
  return t('tournament-pairing-through', {
    winner: name(Math.min(...players), true),
    loser: name(Math.max(...players)),
  });
}

/** Where one player stands in the round, for their eyes only. */
export function ownLine(t: Translator, tournament: Tournament, seed: Seed): string {
  const pairing = pairingOf(tournament, seed);
  if (withdrawalOf(tournament, seed)?.reason === 'disqualified') return t('tournament-you-are-disqualified');
  if (!pairing || !isStillIn(tournament, seed)) return t('refusal-out-of-tournament');
  if (!hasTwoPlayers(pairing)) return t('refusal-has-bye');
  if (pairing.result) return t('refusal-round-played');
  const side = sideIn(pairing, seed);
  const opponent = playerName(t, tournament, pairing.players[opposite(side)], true);
  if (tournament.play.kind === 'sealed')
    return t(pairing.checkedIn.includes(side) ? 'tournament-you-have-sealed' : 'tournament-you-meet', { opponent });
  const isWaiting = pairing.checkedIn.includes(side) && pairing.battle.kind === 'none';
  return t(isWaiting ? 'tournament-checked-in' : 'tournament-you-meet', { opponent });
}
