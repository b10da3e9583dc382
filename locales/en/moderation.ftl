### /mod, /block and /unblock

mod-command = Keep order in this server's games
mod-command-ban = Stop a member from playing here, and take them off the ladders
mod-command-unban = Let a banned member play here again
mod-command-remove = Hide someone from the ladders until they next play here
mod-command-reset-ladder = Clear a rated ladder and its present season
mod-command-log = See the latest actions, and who took them
mod-option-member = Who. For someone who has left, paste their user id
mod-option-ban-reason = Why. It is logged, and they will see it
mod-option-unban-reason = Why, for the log
mod-option-length = How long (default: until it is lifted)
mod-option-game = Which ladder
mod-length-hour = an hour
mod-length-day = a day
mod-length-week = a week
mod-length-month = 30 days
mod-length-forever = until it is lifted

mod-did-ban = 🚫 Banned { $member }.
mod-did-ban-until = 🚫 Banned { $member } until { $until }.
mod-did-unban = ✅ Unbanned { $member }.
mod-did-remove = 🧹 Removed { $member } from the ladders.
mod-did-reset = 🔄 Reset the **{ $ladder }** ladder.
mod-erased-member = a former trainer
mod-reason = Reason: { $reason }
mod-effect-ban = They can finish a live game, but start none here, and are off this server's ladders. `/mod unban` lifts it.
mod-effect-unban = They can play here again, with the ratings that they had.
mod-effect-remove = They keep their ratings, and are back when they next play here. `/mod ban` keeps them off.
mod-effect-reset-ladder = Everyone starts again from 1000, for all time and this season. Past seasons stand.
mod-reset-question = Reset this server's **{ $ladder }** ladder? Everyone loses their all-time rating and this season's, and it cannot be undone. Past seasons stand.
mod-reset-yes = Yes, reset it
mod-reset-no = Keep the ladder
mod-log-title = 🛡️ Moderation log
mod-log-by = By { $moderator }
mod-log-empty = No moderator has had to do anything here yet.
mod-log-footer = The latest { $kept } actions are kept.

block-command = Stop someone from challenging you, on every server
block-option-member = Who. They are not told
block-done = You've blocked { $who }. They can't challenge you or accept your challenges, and won't be told why. A tournament may still pair you. `/unblock` undoes it.
block-list-title = Members you've blocked
block-list-hint = Name one in `/unblock` to let them challenge you again.
block-list-empty = Nobody. `/block` stops someone from challenging you.
unblock-command = Let someone you blocked challenge you again
unblock-option-member = Who. Leave it out to see everyone you've blocked
unblock-done = You've unblocked { $who }.

settings-command-account-age = Keep new accounts out of rated games and tournaments
settings-option-days = How old an account must be. Leave it out to let any play
settings-account-age = Account age for rated games and tournaments
settings-account-days = { $days ->
    [0] Any
    [one] At least { $days } day
   *[other] At least { $days } days
  }
settings-account-age-hint = Change it with `/settings account-age`.

help-block = `/block` and `/unblock` a challenger
help-mod = `/mod` for moderators

refusal-banned = You're banned from playing Tallgrass on this server. Ask its moderators about it. You can still play in a DM with me.
refusal-banned-until = You're banned from playing Tallgrass on this server. The ban ends { $when }, and you can still play in a DM with me.
refusal-account-too-new = Rated games and tournaments on this server need a Discord account at least { $days ->
    [one] { $days } day
   *[other] { $days } days
  } old. Yours will be { $when }. Until then, try an unranked `/challenge`.
refusal-their-account-too-new = { $who } has too new an account for rated games on this server. An unranked `/challenge` will work.
refusal-unavailable = { $who } isn't available for this game. Try someone else, or `/practice`.
refusal-you-blocked = You've blocked { $who }. Use `/unblock` first if you want to play them.
refusal-lately-declined = { $who } didn't accept your last challenge. You can ask them again { $when }.
refusal-too-many-unaccepted = { $who } hasn't accepted your last { $limit } challenges. You can ask them again { $when }.
refusal-block-self = You can't block yourself. Pick the member who is bothering you.
refusal-blocks-full = You can block { $limit } members at most. Make room with `/unblock`.
refusal-not-blocked = You haven't blocked { $who }. `/unblock` on its own lists those you have.
refusal-bots-never-play = That's a bot, and bots never challenge anyone or join a ladder. Pick a member.
refusal-not-banned = { $who } isn't banned here. `/mod log` shows the latest bans.
refusal-not-listed = { $who } isn't on this server's ladders, so there is nothing to remove.
refusal-already-reset = That ladder has been reset since you were asked. `/mod log` shows by whom.
refusal-reset-lapsed = That question is too old, so nothing was reset. Run `/mod reset-ladder` again.
refusal-needs-moderate-members = That needs the Moderate Members permission, which you no longer have. Ask a moderator.
