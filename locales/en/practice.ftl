### /practice

practice-command = Battle the computer, right now
practice-option-difficulty = How well it plays (default: normal)
practice-option-difficulty-easy = easy
practice-option-difficulty-normal = normal
practice-option-difficulty-hard = hard
practice-option-rival = The computer plays this member's team, without pinging them

practice-offer = You're on! Battles against me are practice: your Pokémon grow, and your record stays as it is. How hard shall I play?
practice-dealt-offer = You're on! Battles against me are practice, so your record stays as it is. How hard shall I play?
practice-title = { $difficulty ->
    [easy] Easy practice
   *[normal] Normal practice
    [hard] Hard practice
  } · { $format }
practice-dealt-title = { $difficulty ->
    [easy] Easy even match
   *[normal] Normal even match
    [hard] Hard even match
  } · { $format }

refusal-rival-with-dealt = A `rival` lends the computer their own team, so none is dealt. Leave out `rival` or `teams`.
refusal-rival-bot = Bots have no team. Pick a member as `rival`, or leave it out for a random team.
refusal-rival-has-no-team = { $who } has no saved team yet. Pick someone else, or leave out `rival` for a random team.
refusal-rival-team-outdated = Some of the team of { $who } can no longer play, and they have yet to mend it. Pick someone else, or leave out `rival` for a random team.
refusal-rival-gone = The trainer whose team this was is no longer on record. `/practice` starts a new battle.
