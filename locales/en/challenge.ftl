### /challenge

challenge-command = Challenge a member, or anyone here, to a Pokémon battle
challenge-option-opponent = Who to battle (default: whoever accepts first)
challenge-option-ranked = A rated battle, with ranked or dealt teams at level 1

challenge-title = ⚔️ { $ranked ->
    [yes] Ranked challenge
   *[no] Challenge
  } · { $format }
challenge-risk-title = 🎲 Risk challenge
challenge-call = { $mention }, { $challenger } challenges you!
challenge-open-call = { $challenger } challenges anyone here! The first to accept plays.
challenge-risk-terms = Each of you drafts an army worth { $budget ->
    [one] { $budget } coin
   *[other] { $budget } coins
  }. Who attacks first is drawn at random; the other picks second, from more offers.
challenge-risk-rated = This match is rated.
challenge-risk-unrated = This match is not rated: only { $budget } coins is.
challenge-instant = Played instantly, with both sides attacking.
challenge-by-turns = Played turn by turn, with both sides choosing in secret.
challenge-ranked-teams = Rated, with ranked teams at level 1. Build yours first with `/pick-team ranked:true`, or get a random one.
challenge-own-teams = Each side brings the team it has when this is accepted.
challenge-dealt-teams = Two even teams are dealt when this is accepted. It counts in your record, and earns no levels.
challenge-ranked-dealt-teams = Rated, with two even teams dealt when this is accepted.
challenge-swapped-teams = The same dealt teams as last time, swapped. It counts in your record, and earns no levels.
challenge-even-match = **Even match** deals two fair teams instead, and plays { $format }. It earns no levels.
challenge-favourite = ⚠️ With their team size, levels and Pokédex, { $favourite } would win over 70% of the time.
challenge-uneven = ⚠️ With their team size, levels and Pokédex, { $favourite } would win over 70% of the time. For a level field, use `/challenge ranked:true`.
challenge-expires = Expires { $when }
challenge-button-accept = Accept
challenge-button-even = Even match
challenge-button-decline = Decline
challenge-button-cancel = Cancel

challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-cancelled = { $challenger } cancelled the challenge to { $opponent }.
challenge-expired = { $challenger }'s challenge to { $opponent } expired.
challenge-open-cancelled = { $challenger } cancelled an open challenge.
challenge-open-expired = Nobody took { $challenger }'s open challenge in time.
challenge-accepted-even = { $mention }, { $opponent } accepted your challenge as an even match!
challenge-accepted = { $mention }, { $opponent } accepted your challenge!
challenge-link = [Go to the game]({ $link })

challenge-battle-title = { $ranked ->
    [yes] Ranked battle
   *[no] Battle
  } · { $format }
challenge-dealt-battle-title = { $ranked ->
    [yes] Ranked even match
   *[no] Even match
  } · { $format }
challenge-forfeit-cost = It counts as a loss.

refusal-challenge-self = You can't challenge yourself. Pick another member, or play the computer with `/practice` or `/risk`.
refusal-challenge-bot = Bots can't accept a challenge. Pick a member, or play the computer with `/practice` or `/risk`.
refusal-ranked-instant = Ranked battles are played by turns, so that choices decide them. Leave out `play` or `ranked`.
refusal-challenge-gone = That challenge is gone: it was declined, cancelled or left to expire. Send a new one with `/challenge`.
refusal-challenge-expired = That challenge has expired. Send a new one with `/challenge`.
refusal-challenge-started = That challenge has already been accepted. The message shows the game as it stands.
refusal-challenge-taken = Someone else accepted that challenge first. Open one of your own with `/challenge`.
refusal-challenge-elsewhere = An open challenge can be accepted only on the server or in the chat where it was made. Open one here with `/challenge`.
refusal-own-challenge = This is your own challenge, so someone else has to accept it. Press **Cancel** to take it back.
refusal-only-challenger-cancels = Only the challenger can cancel. Press **Decline** to turn it down.
refusal-only-opponent-answers = Only { $who } can answer this challenge. Press **Cancel** to take it back.
refusal-your-challenges-full = You have too many challenges waiting. Cancel one, or let them expire.
refusal-their-challenges-full = { $who } has too many challenges waiting. Try again in a few minutes.
refusal-opponent-gone = That opponent is no longer on record. Start a new battle with `/challenge` or `/practice`.
refusal-rematch-elsewhere = Your opponent may not see a rematch here. Challenge them where you played.
refusal-rematch-pending = A challenge between you two is already waiting for an answer. Answer or cancel that one; `/battle resume` posts it again.
