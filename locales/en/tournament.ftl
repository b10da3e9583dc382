### /tournament

tournament-command = Hold a tournament that runs itself, or see how one stands
tournament-command-create = Open a tournament in this channel (needs Manage Events)
tournament-command-start = Close the entries and pair the first round (needs Manage Events)
tournament-command-cancel = Call the tournament off, or stop a weekly one (needs Manage Events)
tournament-command-disqualify = Take a player out of the tournament (needs Manage Events)
tournament-command-status = See the round, the pairings and the standings
tournament-command-history = See this server's past champions
tournament-option-name = What to call it
tournament-option-format = Swiss: everyone plays every round. Knockout: lose and you are out
tournament-option-format-swiss = swiss
tournament-option-format-knockout = knockout
tournament-option-play = Live by turns, or sealed lines at any time (default: sealed if dealt, with rounds of over an hour)
tournament-option-play-turns = turns
tournament-option-play-sealed = sealed
tournament-option-teams = Even teams dealt for each battle, or each player's ranked team (default: dealt)
tournament-option-teams-dealt = dealt
tournament-option-teams-ranked = ranked
tournament-option-mode = How the teams line up (default: rotate)
tournament-option-round-minutes = How long players have to begin each battle; 1440 is a day (default: { $minutes })
tournament-option-starts-in = Minutes until it starts by itself (default: when you use /tournament start)
tournament-option-weekly = Open another like it every seven days. It needs starts-in
tournament-option-computers = How many computer players join (default: none)
tournament-option-prize-role = A role that passes to the champion
tournament-option-member = Whom to take out
help-tournament = `/tournament` Swiss or knockout

## Buttons

tournament-button-join = Join
tournament-button-leave = Leave
tournament-button-play = Play
tournament-button-standings = Standings
tournament-button-cancel = Cancel the tournament
tournament-button-stay = Play on

## Before the start

tournament-format-swiss = Swiss
tournament-format-knockout = Knockout
tournament-sealed = Sealed lines
tournament-round-minutes = { $count }-minute rounds
tournament-round-hours = { $count }-hour rounds
tournament-round-days = { $count }-day rounds
tournament-weekly = Weekly
# Every $when is a time such as "in 5 minutes" or "2 days ago", which Discord words.
tournament-starts = Starts { $when }.
tournament-starts-by-hand = Starts when an organiser uses `/tournament start`.
tournament-prize = The champion takes { $role }.
tournament-entrants = **{ $count } of { $limit } entered**
tournament-computers = { $count ->
    [one] { $count } computer will join
   *[other] { $count } computers will join
  }
# The last item in a list of names.
tournament-others = { $count ->
    [one] { $count } other
   *[other] { $count } others
  }
tournament-rules-swiss = Everyone plays every round: 1 point for a win, ½ for a draw. Miss two rounds and you are dropped.
tournament-rules-knockout = Lose and you are out. Players are seeded by rating, and a draw goes to the higher seed.
tournament-rules-dealt = Even teams are dealt for each battle.
tournament-rules-ranked = You play with your ranked team.
tournament-rules-sealed = Each round, you secretly pick a line from the same ten Pokémon as your opponent. You need not be online together.
tournament-rules = You are pinged for each round. No rating is at stake.

## Under way

tournament-round = Round { $round } of { $rounds }
tournament-semi-finals = Semi-finals
tournament-final = Final
# $round is one of the three above.
tournament-round-ends = **{ $round }** · deadline { $when }
tournament-round-over = **{ $round }** · over
tournament-overtime = **{ $round }** · waiting for the last battles
tournament-how-to-play = Press **Play** to check in. If time runs out first, whoever alone has moved wins, or else the earlier check-in.
tournament-how-to-seal = Press **Play** to pick your line and seal it. If time runs out, whoever alone has sealed wins.
tournament-pairing-waiting = ⏳ { $one } v { $other }
tournament-pairing-playing = ⚔️ { $one } v { $other }
tournament-pairing-won = { $played ->
    [yes] ✅ { $winner } beat { $loser }
   *[no] ✅ { $winner } beat { $loser } by default
  }
tournament-pairing-awarded = ✅ The game goes to { $winner }
# It follows the line of that player's game.
tournament-withdrawn = { $reason ->
    [left] { $player } has left
    [disqualified] { $player } is disqualified
   *[unrecorded] { $player } is out
  }
tournament-pairing-drawn = 🤝 { $one } drew with { $other }
tournament-pairing-through = 🤝 { $winner } drew with { $loser }, and goes through as the higher seed
tournament-pairing-missed = 💤 Neither { $one } nor { $other } came
tournament-pairing-bye = ☕ { $player } has a bye
tournament-still-in = { $left } of { $size } are still in. A draw goes to the higher seed.
tournament-standings = Points (and the Buchholz tie-break: opponents' points)
tournament-standing = { $state ->
    [unplaced] `{ $place }` { $player } · { $points } · out
    [out] `{ $place }` { $player } · **{ $points }** ({ $buchholz }) · out
   *[in] `{ $place }` { $player } · **{ $points }** ({ $buchholz })
  }
tournament-you-are-disqualified = You are disqualified from this tournament.
tournament-you-meet = You meet { $opponent }. Press **Play**.
tournament-checked-in = You are checked in, and will be pinged when { $opponent } is too. If they do not come in time, you win. If they do, come back and move.
tournament-battle-coming = You are both here, so your battle is being posted in { $channel }. **Play** shows it again at any time.
tournament-opponent-here = { $player }, your opponent is here.
tournament-pick-swiss = Against { $opponent }.
tournament-pick-knockout = { $higher ->
    [yes] Against { $opponent }. A draw sends you through.
   *[no] Against { $opponent }. A draw puts you out.
  }
tournament-you-have-sealed = You will be pinged with the result when { $opponent } has sealed too. If they do not seal in time, you win.
tournament-result-coming = The result is being posted in { $channel }.
tournament-result-is-in = { $player }, your opponent has sealed too. Here is the result.
tournament-clock-started = { $player }, your opponent has moved, and the turn clock is running. Your deadline: { $when }.

## A battle

tournament-battle-title = Tournament, round { $round }
tournament-battle-brief = { $name }: the turn clock starts once both have moved.
tournament-battle-draw-rule = A draw sends { $player } through.
tournament-battle-through = { $player } goes through as the higher seed.
tournament-battle-walkover = 🏆 { $winner } wins by default: the round ran out before both had moved.
tournament-battle-disqualified = 🏆 { $winner } wins: { $loser } was disqualified.
tournament-battle-cancelled = The tournament was cancelled, so this battle counts for nothing.
tournament-forfeit-cost = It counts as a loss in the tournament.

## The end

tournament-champion = 👑 { $player } is the champion!
tournament-no-champion = It is over, with no champion: no member won a game.
tournament-no-champion-left = It is over, with no champion: nobody who won a game finished first.
tournament-no-champion-disqualified = It is over, with no champion: { $player } won the final, but was disqualified while it was being played.
tournament-congratulations = Congratulations, { $player }! The champion's badge is in your `/badges`.
tournament-prize-outcome = { $outcome ->
    [passed] { $role } is theirs.
    [champion-left] They have left the server, so nobody holds { $role }.
    [role-gone] ⚠️ The prize role has been deleted.
    [role-reserved] ⚠️ { $role } is no longer a role that can be given.
    [role-above-organiser] ⚠️ { $role } was not given: the organiser has gone, or may no longer offer it. A moderator can give it.
    [role-above-bot] ⚠️ { $role } is above my own role, so a moderator will have to give it.
    [needs-manage-roles] ⚠️ I lack Manage Roles, so a moderator will have to give { $role }.
   *[failed] ⚠️ Discord would not take the change, so a moderator will have to give { $role }.
  }
tournament-cancelled = This tournament was cancelled.
tournament-too-few = This tournament was called off: too few entered.
tournament-next = The next { $name } opens { $when }.
tournament-history-title = 🏆 Past tournaments
tournament-history-empty = No tournament has finished here yet. Anyone with Manage Events can open one with `/tournament create`.
tournament-past = 👑 { $player } won { $name }
tournament-past-unwon = { $name } had no champion
tournament-size = { $size } players

## For organisers

tournament-created = { $name } is open, and its announcement is on its way. Press **Join** there to play in it yourself.
tournament-begun = { $name } has started, with { $size } players.
tournament-cancel-question = Cancel { $name }? It will have no champion, and cannot be taken up again.
tournament-cancel-done = { $weekly ->
    [yes] { $name } is cancelled, and will not open again next week.
   *[no] { $name } is cancelled.
  }
tournament-series-stopped = { $name } will not open again.
tournament-disqualified = { $player } is out of { $name }.
tournament-leave-question = Leave { $name }? You lose any game in hand, and cannot come back.
tournament-points-stand = Points that you have won stand.
tournament-left = You have left { $name }.
tournament-lacking = ⚠️ I lack { $permissions } in this channel, so announcements and pings may be plain or missing. A server manager can add that to my role, or open my invite link again. `/tournament status` always works.
tournament-silenced = ⚠️ I cannot post in { $channel }, so nobody is pinged: look here for each round. A server manager can give me View Channel and Send Messages there.
tournament-private-thread = ⚠️ I have not been added to this private thread, so rounds will ping nobody. Mention me here to add me.
# As Discord's own settings name them.
tournament-permission = { $permission ->
    [ViewChannel] View Channel
   *[SendMessages] Send Messages
    [SendMessagesInThreads] Send Messages in Threads
    [EmbedLinks] Embed Links
    [AttachFiles] Attach Files
  }

## Pictures

# At most 11 letters. It stands for a name that the font cannot draw.
tournament-picture-seed = Seed { $seed }
# At most 6 letters.
tournament-picture-points = Points
# One letter each.
tournament-picture-outcome = { $outcome ->
   *[win] W
    [draw] D
    [loss] L
    [bye] B
  }
tournament-alt-bracket = A knockout bracket, showing { $rounds }.
tournament-alt-table = The standings from place { $first } to place { $last }, with each round's result.

## Refusals

refusal-needs-manage-events = Only members with Manage Events or Manage Server can do that. Ask one of them.
refusal-no-tournament = There is no tournament on here. Anyone with Manage Events can open one with `/tournament create`.
refusal-tournament-exists = { $name } is still on, and a server has one tournament at a time. Let it finish, or use `/tournament cancel`.
refusal-tournament-over = That tournament is over. See `/tournament status` for the latest, or `/tournament history`.
refusal-tournament-started = The tournament has already started. Follow it with `/tournament status`.
refusal-tournament-full = All { $limit } places are taken. Try again if someone leaves.
refusal-tournament-unnamed = A tournament needs a name that can be seen. Type one in `name`.
refusal-tournament-no-deal = This bot's roster allows no even deal in that mode. Use `teams:ranked`, or try another `mode`.
refusal-tournament-sealed-options = A sealed tournament is always Rotate, with lines picked from ten Pokémon each round. Leave out `mode` and `teams`, or use `play:turns`.
refusal-weekly-needs-start = A weekly tournament has to start by itself. Add `starts-in`, such as `starts-in:60` for an hour.
refusal-too-few-entrants = It takes two players, and at least one must be a member. Wait for more to press **Join**, or create it again with `computers`.
refusal-already-entered = You have already joined. You will be pinged when your first round starts.
refusal-not-entered = You are not in this tournament. You can follow it with `/tournament status`.
refusal-not-a-player = { $who } is not playing in the tournament. See who is with `/tournament status`.
refusal-disqualified = An organiser took you out of this tournament, so you cannot join it again.
refusal-out-of-tournament = You are out of this tournament, and can follow the rest with `/tournament status`.
refusal-has-bye = You have a bye this round, and will be pinged for your next game.
refusal-already-sealed = You have already sealed your line for this round, and it cannot be changed. **Play** shows it.
refusal-round-over = That round is over. Use `/tournament status` to see this one, and press **Play** there.
refusal-round-played = Your game in this round is over. You will be pinged if you have another.
refusal-role-gone = That role no longer exists. Choose another `prize-role`.
refusal-role-reserved = Discord lets nobody give that role. Choose an ordinary one as `prize-role`.
refusal-role-above-organiser = You can only offer a role that is below your own highest. You also need Manage Roles, or Manage Server and every permission that the role grants. Choose another `prize-role`.
refusal-role-above-bot = That role is not below mine, so I could not give it. Drag mine above it in Server Settings, Roles.
refusal-needs-manage-roles = I need Manage Roles to give a prize. Add it to my role in Server Settings, Roles, or leave `prize-role` out.

tournament-digest-next = 🏅 The next { $name } opens { $when }.
tournament-digest-open = 🏅 { $name } is open. [Join]({ $link })
tournament-digest-starts = 🏅 { $name } starts { $when }. [Join]({ $link })
tournament-digest-running = 🏅 { $name } is in round { $round } of { $rounds }. [Follow it]({ $link })
