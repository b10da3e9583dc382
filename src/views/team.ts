import type { APIEmbedField } from 'discord.js';
import type { Contender } from '../engine/battle.js';
import { priceOf, rankedBudget, teamPrice } from '../engine/budget.js';
import { pokedexPercent } from '../engine/damage.js';
import { formName } from '../engine/pokemon.js';
import type { Pack } from '../engine/rules.js';
import { SIDES } from '../engine/sides.js';
import type { BattleGame } from '../model/game.js';
import { isRanked } from '../model/modes/index.js';
import { fightersOf, figureOf, statLine } from './figures.js';
import type { TeamScene } from './pictures/scenes.js';
import { seatName } from './seats.js';
import { bold, lines, literal, shownHp } from './text.js';
import { COLOURS, field, type View } from './view.js';

export function giftNote(name: string, ranked: boolean): string {
  return ranked
    ? `🎲 ${bold(name)} had no ranked team ready, so got a random one. Change it with \`/pick-team ranked:true\`.`
    : `🎲 ${bold(name)} had no team, so got a random one. Change it with \`/pick-team\`.`;
}

export function giftNotes(game: BattleGame): string[] {
  return SIDES.filter((side) => game.gifted[side]).map((side) =>
    giftNote(seatName(game.seats[side]), isRanked(game.purpose)),
  );
}

export function caption(pack: Pack, name: string, { pokedex }: Contender): string {
  return `Trainer ${literal(name)} Pokedex Completion: ${pokedexPercent(pokedex.length, pack.chart.types.length)}%`;
}

export function teamFields(pack: Pack, contender: Contender, ranked: boolean): APIEmbedField[] {
  return fightersOf(contender, pack.rules).map((fighter, slot) =>
    field(
      `${slot + 1} · ${literal(formName(fighter))} · ${ranked ? `${priceOf(fighter.species)} pts` : `Lv ${fighter.level}`}`,
      lines(
        `${literal(fighter.species.type)} · ${shownHp(fighter.hp)} HP${ranked ? '' : ` · ${fighter.experience} exp`}`,
        `-# ${statLine(fighter)}`,
      ),
      true,
    ),
  );
}

export function teamScene(pack: Pack, contender: Contender): TeamScene | undefined {
  const team = fightersOf(contender, pack.rules).map((fighter) => {
    const { attack, defence, speed } = fighter;
    return { ...figureOf(fighter), attack, defence, speed };
  });
  return team.length > 0 ? { kind: 'team', team } : undefined;
}

export function budgetLine(pack: Pack, { team }: Contender): string {
  const [spent, budget] = [teamPrice(team.map(({ species }) => species)), rankedBudget(pack)];
  return `**${spent}** of ${budget} points spent, ${spent > budget ? `**${spent - budget} over**` : `**${budget - spent}** left`}.`;
}

export function savedTeamView(pack: Pack, name: string, contender: Contender, ranked: boolean): View {
  return {
    card: {
      title: ranked ? '✅ Ranked team saved' : '✅ Team saved',
      description: ranked
        ? lines(budgetLine(pack, contender), 'Nobody else sees it until you battle with `/challenge ranked:true`.')
        : lines(caption(pack, name, contender), 'Now try `/practice`, `/challenge` or `/tower climb`.'),
      colour: COLOURS.grass,
      fields: teamFields(pack, contender, ranked),
      footer: 'Set sends out your last pick first; Rotate sends out your first.',
      scene: teamScene(pack, contender),
    },
  };
}
