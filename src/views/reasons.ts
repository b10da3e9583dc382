import { DAYS_KEPT, type MessageAddress } from '../model/game.js';
import type { PlainReason, Reason } from '../model/reasons.js';
import { bold, choiceName, clip, listed } from './text.js';

const PLAIN: Record<PlainReason, string> = {
  'challenge-self':
    "You can't challenge yourself. Pick another member, or play the computer with `/practice` or `/risk`.",
  'challenge-bot': "Bots can't accept a challenge. Pick a member, or play the computer with `/practice` or `/risk`.",
  'rival-bot': 'Bots have no team. Pick a member as `rival`, or leave it out for a random team.',
  'trainer-bot': 'Bots have no trainer. Pick a member, or leave out `member` to see your own.',
  'ranked-instant': 'Ranked battles are played by turns, so that choices decide them. Leave out `play` or `ranked`.',
  'criterion-needs-optimise': '`criterion` only applies in Optimise. Choose `mode:optimise`, or leave `criterion` out.',
  'opponent-needs-draft':
    'Risk against a member always has a draft, which evens out the first move. Leave out `draft`.',
  'random-with-names':
    "A random team can't include named Pokémon. Leave out `method` to use the names, or leave out the names.",
  'server-only':
    'That needs other members, so it only works in a server. Here you can play `/practice`, `/tower climb` or `/risk`.',
  'needs-manage-server': 'Only members with the Manage Server permission can change these settings. Ask one of them.',
  'game-gone': `That game is gone: only your recent games are kept, for up to ${DAYS_KEPT} days. See \`/battle history\`, or start a new one.`,
  'challenge-gone':
    'That challenge is gone: it was declined, cancelled or left to expire. Send a new one with `/challenge`.',
  'challenge-expired': 'That challenge has expired. Send a new one with `/challenge`.',
  'challenge-started': 'That challenge has already been accepted. The message shows the game as it stands.',
  'only-challenger-cancels': 'Only the challenger can cancel. Press **Decline** to turn it down.',
  spectator:
    "This isn't your game: only its players can use that button. Start your own with `/challenge` or `/practice`.",
  stale:
    'That button was already used or out of date, so nothing changed. The message now shows the game as it stands.',
  'game-over': 'That game is already over, so nothing changed.',
  'already-auto': "You're already on Auto. Press **Attack** or **Special** to take over again.",
  'back-in-control': "Auto had already played that turn. You're back in control now, so choose again.",
  'rematch-played': 'That rematch has already been played. Press **Rematch** on the newer match, or use `/risk`.',
  'still-playing': "That game isn't over yet. Its log and review open when it ends.",
  'opponent-gone': 'That opponent is no longer on record. Send a new challenge with `/challenge`.',
  'rematch-elsewhere': 'Your opponent may not see a rematch here. Challenge them in the server where you played.',
  'rematch-pending':
    'A challenge between you two is already waiting for an answer. Answer or cancel that one; `/battle resume` posts it again.',
  'nothing-to-resume': "You're not in a battle. Start one with `/practice`, `/challenge` or `/tower climb`.",
  'no-run': "You're not on a tower run. Start one with `/tower climb`.",
  'not-your-run': "This isn't your tower run. Start your own with `/tower climb`.",
  'run-moved-on':
    'Your tower run has changed since that button was posted, so nothing happened. See `/tower progress`.',
  'no-advice-now': "Reviews are closed while you're battling another member. Finish that battle, then try again.",
  'puzzle-is-secret': "Today's puzzle has no log or review until tomorrow. Play it with `/daily`.",
  'no-puzzle': "This bot's data pack gave no fair puzzle today. Try `/practice`, and come back tomorrow.",
  'nothing-to-share': "That result is no longer your latest. Run `/daily` for today's.",
  'already-shared': "You've already shared that result in this channel.",
  'editor-outdated':
    'The roster has changed since this editor was opened. Run `/pick-team` again; your saved team is untouched.',
  'unknown-control': "This bot doesn't know that command or button. `/help` lists what it can do.",
  'too-fast': "That's a little too fast, so nothing happened. Wait a few seconds and try again.",
  restarting: 'The bot is restarting, so nothing happened. Your games are safe: try again in a moment.',
};

export function messageLink({ serverId = '@me', channelId, messageId }: MessageAddress): string {
  return `https://discord.com/channels/${serverId}/${channelId}/${messageId}`;
}

export function explain(reason: Reason): string {
  switch (reason.code) {
    case 'unknown-name': {
      const hint =
        reason.suggestions.length > 0
          ? `Did you mean ${either(reason.suggestions)}?`
          : 'Start typing, and pick from the list.';
      return `There's no Pokémon called ${bold(clip(reason.text, 50))}, so nothing changed. ${hint}`;
    }
    case 'ambiguous-name':
      return `${bold(clip(reason.text, 50))} could be ${either(reason.suggestions)}, so nothing changed. Pick one from the list.`;
    case 'team-size':
      return `A team holds 1 to ${reason.limit} Pokémon. Name them with \`pokemon1\` and so on, or use the editor: \`/pick-team\`.`;
    case 'ranked-repeat':
      return `A ranked team can't have ${bold(reason.name)} twice. Swap one for another Pokémon.`;
    case 'over-budget':
      return `That ranked team costs ${reason.price} points, ${reason.price - reason.budget} over the budget of ${reason.budget}. Swap in a cheaper Pokémon.`;
    case 'busy': {
      const battle = reason.message ? `[a battle](${messageLink(reason.message)})` : 'a battle';
      return reason.who === undefined
        ? `You're already in ${battle}. Finish or forfeit it first; \`/battle resume\` posts it again.`
        : `${bold(reason.who)} is already in ${battle}. Try again when it ends.`;
    }
    case 'too-many-challenges':
      return reason.who === undefined
        ? 'You have too many challenges waiting. Cancel one, or let them expire.'
        : `${bold(reason.who)} has too many challenges waiting. Try again in a few minutes.`;
    case 'rival-has-no-team':
      return `${bold(reason.who)} has no saved team yet. Pick someone else, or leave out \`rival\` for a random team.`;
    case 'already-chosen':
      return `You've already chosen **${choiceName(reason.choice)}** this turn. It plays once your opponent has chosen.`;
    case 'floor-locked':
      return `That floor isn't open yet. Your highest is floor ${reason.highest}: clear it to open the next.`;
    case 'wrong-channel':
      return `Tallgrass isn't played in this channel. Head to ${listed(
        reason.channels.map((id) => `<#${id}>`),
        'or',
      )}.`;
    case 'not-your-pick':
      return `It's ${bold(reason.who)}'s turn to pick an army. Wait for them to choose.`;
    case 'only-opponent-answers':
      return `Only ${bold(reason.who)} can answer this challenge. Press **Cancel** to take it back.`;
    default:
      return PLAIN[reason.code];
  }
}

function either(names: string[]): string {
  return listed(names.map(bold), 'or');
}
