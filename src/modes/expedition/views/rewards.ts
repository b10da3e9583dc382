import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { markSymbols, nameRows, teamNames } from '../../../views/marks.js';
import { dotted, isolated, lines, small } from '../../../views/text.js';
import { button, buttonRows, type View } from '../../../views/view.js';
import { mayPass, needsRoom, offers, type Reward, rewarded, stageMarks } from '../model/rules.js';
import type { Underway } from '../model/run.js';
import { COLOUR, foeLines, hearts, marksChange, memberLabel, keyLine, profile, rewardName, statsOf } from './parts.js';

/**
 * The offers beside the team and the next foe; or, once `offer` names a recruit, whose place it is to take. The team's
 * stats then take the foe's room, since a phone cannot hold both.
 */
export function rewardsView(t: Translator, here: Underway, offer?: number): View {
  const { run, route } = here;
  const { id, step, party } = run;
  const rewards = offers(route, party);
  const recruit = offer === undefined ? undefined : rewards[offer];
  const take = (index: number, replacing: number): string => controlId('expedition-take', id, step, index, replacing);
  const offerButtons = rewards.map((reward, index) =>
    button(
      isolated(rewardName(t, route, reward)),
      needsRoom(route, party, reward) ? controlId('expedition-recruit', id, step, index) : take(index, 0),
      ButtonStyle.Primary,
    ),
  );
  const names = teamNames(t, party.team, route.rules);
  const leaveButtons = (index: number) => names.map((name, place) => button(isolated(name), take(index, place)));
  const team = party.team.map((pokemon, place) => {
    const marks = markSymbols(stageMarks(route, party, pokemon));
    const row = `${marks} ${memberLabel(t, names[place]!, pokemon)}`;
    return small(recruit ? `${row} ${statsOf(t, route, pokemon)}` : row);
  });
  return {
    card: {
      title: dotted(t(recruit ? 'expedition-make-room' : 'expedition-choose'), hearts(party.lives)),
      description: lines(
        ...(recruit ? [recruit] : rewards).map((reward) => offerLines(t, here, reward)),
        t('expedition-your-team', { size: party.team.length, limit: route.rules.teamLimit }),
        ...team,
        !recruit && foeLines(t, route, party),
        keyLine(t),
      ),
      colour: COLOUR,
    },
    rows: recruit
      ? [
          ...nameRows(leaveButtons(offer!)),
          ...buttonRows(button(t('expedition-button-back'), controlId('expedition', id))),
        ]
      : [
          ...buttonRows(...offerButtons),
          ...buttonRows(
            mayPass(route, party) && button(t('expedition-button-pass'), controlId('expedition-pass', id, step)),
          ),
        ],
  };
}

function offerLines(t: Translator, { route, run }: Underway, reward: Reward): string {
  if (reward.kind === 'recruit') return profile(t, route, run.party, reward.pokemon);
  if (reward.kind === 'life') return t('expedition-life-offer');
  return lines(
    t('expedition-training-offer', { levels: reward.levels }),
    small(marksChange(t, route, run.party, rewarded(route, run.party, reward))),
  );
}
