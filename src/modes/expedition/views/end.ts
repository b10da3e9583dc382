import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { rewardsLine } from '../../../views/collection/rewards.js';
import { controlId } from '../../../views/controls.js';
import { bold, dotted, lines, dateTime, small } from '../../../views/text.js';
import { button, buttonRows, COLOURS, type View } from '../../../views/view.js';
import { nextAttempt, SCORED_ATTEMPTS, type Underway } from '../model/run.js';
import { weekEndsAt, weekOf } from '../model/weeks.js';
import { COLOUR, lastWeekButton, standingLabel } from './parts.js';
import { routeScene } from './route-picture.js';

export function endView(t: Translator, here: Underway): View {
  const { run, route, week, now, earned, isListedHere } = here;
  const stages = route.stages.length;
  const isCleared = run.party.cleared === stages;
  // Once its week is over, the ladder has started afresh and the next expedition is already open.
  const isThisWeek = now < weekEndsAt(week);
  const best = isThisWeek && run.bests[week];
  const left = Math.max(0, SCORED_ATTEMPTS + 1 - nextAttempt(run, weekOf(now)));
  const again = t(left > 0 ? 'expedition-button-again' : 'expedition-button-practise');
  return {
    card: {
      title: t('expedition-title', { week }),
      description: lines(
        t(isCleared ? 'expedition-cleared' : 'expedition-over'),
        summary(t, here),
        earned && rewardsLine(t, earned.name, earned.rewards),
        best &&
          t(isListedHere ? 'expedition-best-counts' : 'expedition-best-this-week', { cleared: best.cleared, stages }),
        t('expedition-attempts-left', { left }),
        isThisWeek && small(t('expedition-next', { when: dateTime(weekEndsAt(week)) })),
      ),
      colour: isCleared ? COLOURS.gold : COLOUR,
      scene: routeScene(t, here, here.run.party),
    },
    rows: buttonRows(
      button(t('expedition-button-share'), controlId('expedition-share', run.id), ButtonStyle.Success),
      button(again, controlId('expedition-again'), ButtonStyle.Primary),
      lastWeekButton(t, here),
    ),
  };
}

/** Gives away nothing of the teams, the rewards or the order. */
export function sharedRunView(t: Translator, name: string, here: Underway): View {
  return {
    card: {
      title: t('expedition-title', { week: here.week }),
      description: lines(
        dotted(bold(name), t(`expedition-twist-${here.twist}`)),
        summary(t, here),
        small(t('expedition-invitation')),
      ),
      colour: COLOUR,
    },
  };
}

function summary(t: Translator, here: Underway): string {
  const { party, falls } = here.run;
  const { cleared, lives, turns } = party;
  const squares = here.route.stages.map((_, stage) => {
    if (stage < cleared) return falls.includes(stage) ? '🟨' : '🟩';
    return stage === cleared ? '🟥' : '⬛';
  });
  return lines(
    squares.join(''),
    dotted(
      `**${t('expedition-score', { cleared, stages: squares.length })}**`,
      t('expedition-lives-and-turns', { lives, turns }),
    ),
    small(standingLabel(t, here)),
  );
}
