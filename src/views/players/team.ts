import type { APIEmbedField } from 'discord.js';
import type { Contender } from '../../engine/battle.js';
import { priceOf, rankedBudget, teamPrice } from '../../engine/budget.js';
import { pokedexPercent } from '../../engine/damage.js';
import type { Pack } from '../../engine/rules.js';
import { SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import { isRanked } from '../../modes/records.js';
import { fighterName, fightersOf, figureOf, hpText, statLine, typeLabel } from '../figures.js';
import type { Scene } from '../pictures/scene.js';
import { teamPicture } from '../pictures/team.js';
import { seatName } from '../seats.js';
import { bold, dotted, lines, literal, small } from '../text.js';
import { COLOURS, field, type View } from '../view.js';

export function giftNote(t: Translator, name: string, ranked: boolean): string {
  return t('team-gift', { ranked, player: bold(name) });
}

export function giftNotes(t: Translator, game: BattleGame): string[] {
  return SIDES.filter((side) => game.gifted[side]).map((side) =>
    giftNote(t, seatName(t, game.seats[side]), isRanked(game.purpose)),
  );
}

export function caption(t: Translator, pack: Pack, name: string, { pokedex }: Contender): string {
  return t('team-caption', { player: literal(name), percent: pokedexPercent(pokedex.length, pack.chart.types.length) });
}

export function teamFields(t: Translator, pack: Pack, contender: Contender, ranked: boolean): APIEmbedField[] {
  return fightersOf(contender, pack.rules).map((fighter, slot) => {
    const { species, level, experience } = fighter;
    const worth = ranked ? t('stat-price', { points: priceOf(species) }) : t('stat-level', { level });
    return field(
      dotted(String(slot + 1), literal(fighterName(t, fighter)), worth),
      lines(
        dotted(typeLabel(t, species.type), hpText(t, fighter.hp), !ranked && t('stat-experience', { experience })),
        small(statLine(t, fighter)),
      ),
      true,
    );
  });
}

export function teamScene(t: Translator, pack: Pack, contender: Contender): Scene | undefined {
  const team = fightersOf(contender, pack.rules).map((fighter) => {
    const { attack, defence, speed } = fighter;
    return { attack, defence, speed, ...figureOf(fighter) };
  });
  return team.length > 0 ? teamPicture(t, { team }) : undefined;
}

export function budgetLine(t: Translator, pack: Pack, { team }: Contender): string {
  const [spent, budget] = [teamPrice(team.map(({ species }) => species)), rankedBudget(pack)];
  return spent > budget
    ? t('team-over-budget', { spent, budget, over: spent - budget })
    : t('team-within-budget', { spent, budget, left: budget - spent });
}

export function savedTeamView(t: Translator, pack: Pack, name: string, contender: Contender, ranked: boolean): View {
  return {
    card: {
      title: t(ranked ? 'team-ranked-saved' : 'team-saved'),
      description: ranked
        ? lines(budgetLine(t, pack, contender), t('team-ranked-is-secret'))
        : lines(caption(t, pack, name, contender), t('team-saved-next')),
      colour: COLOURS.grass,
      fields: teamFields(t, pack, contender, ranked),
      footer: t('team-order'),
      scene: teamScene(t, pack, contender),
    },
  };
}
