import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { unfinishedView } from '../../../views/players/unfinished.js';
import { dotted, isolated, lines, dateTime, small } from '../../../views/text.js';
import { button, buttonRows, menuRows, type View } from '../../../views/view.js';
import type { Run } from '../model/records.js';
import { type Party, setOut, startersToPick } from '../model/rules.js';
import { type Lobby, SCORED_ATTEMPTS } from '../model/run.js';
import { weekEndsAt } from '../model/weeks.js';
import { attemptLabel, COLOUR, foeLines, keyLine, lastWeekButton, nameOf, profile, statsOf } from './parts.js';

/** The week's twist and its starters. Looking is free. */
export function lobbyView(t: Translator, lobby: Lobby): View {
  const { week, twist, route, attempt, best } = lobby;
  const count = startersToPick(route);
  const stages = route.stages.length;
  const options = route.starters.map((pokemon, index) => ({
    label: isolated(nameOf(t, route, pokemon)),
    description: dotted(isolated(t.type(pokemon.species.type)), statsOf(t, route, pokemon)),
    value: String(index),
  }));
  // Damage grows with the Pokédex, so a starter is judged with teammates: the ones listed after it.
  const partyLedBy = (first: number): Party =>
    setOut(
      route,
      Array.from({ length: count }, (_, at) => (first + at) % route.starters.length),
    );
  const party = partyLedBy(0);
  const menu = menuRows(controlId('expedition-starters', week, attempt), t('expedition-pick', { count }), options);
  return {
    card: {
      title: t('expedition-title', { week }),
      description: lines(
        t('expedition-goal', { stages, lives: party.lives }),
        `**${t('lead-in', { name: t(`expedition-twist-${twist}`) })}** ${t(`expedition-rule-${twist}`)}`,
        ...route.starters.map((pokemon, index) => profile(t, route, partyLedBy(index), pokemon)),
        foeLines(t, route, party),
        keyLine(t),
        dotted(
          `**${attemptLabel(t, attempt)}**`,
          best && t('expedition-best', { cleared: best.cleared, stages }),
          t('expedition-ends', { when: dateTime(weekEndsAt(week)) }),
        ),
        small(t(attempt > SCORED_ATTEMPTS ? 'expedition-practice-note' : 'expedition-spends')),
      ),
      colour: COLOUR,
    },
    rows: [
      ...menu.map((row) => ({
        ...row,
        components: row.components.map((select) => ({ ...select, min_values: count, max_values: count })),
      })),
      ...buttonRows(lastWeekButton(t, lobby)),
    ],
  };
}

export function leftOverView(t: Translator, { id, week, party }: Run): View {
  return unfinishedView(
    t,
    t('expedition-left-over', { week, stage: party.cleared + 1 }),
    controlId('expedition', id),
    button(t('expedition-button-this-week'), controlId('expedition-leave', id), ButtonStyle.Danger),
  );
}
