### /pick-team and its editor

team-command = Choose your Pokémon: by name, at random, or in a private editor
team-option-method = A random team, or one that you choose
team-option-method-random = random
team-option-method-manual = manual
team-option-slot = Pick { $slot }
team-option-ranked = Set your private ranked team: no repeats, within a points budget

team-gift = { $ranked ->
    [yes] 🎲 { $player } had no ranked team ready, so got a random one. Change it with `/pick-team ranked:true`.
   *[no] 🎲 { $player } had no team, so got a random one. Change it with `/pick-team`.
  }
team-caption = Trainer { $player } Pokedex Completion: { $percent }%
team-within-budget = **{ $spent }** of { $budget } points spent, **{ $left }** left.
team-over-budget = **{ $spent }** of { $budget } points spent, **{ $over } over**.
team-saved = ✅ Team saved
team-saved-next = Now try `/practice`, `/challenge` or `/tower climb`.
team-ranked-saved = ✅ Ranked team saved
team-ranked-is-secret = Nobody else sees it until you battle with `/challenge ranked:true`.
team-order = Set sends out your last pick first; Rotate sends out your first.

editor-title = ✏️ { $ranked ->
    [yes] Ranked team editor
   *[no] Team editor
  } · { $size } of { $limit }
editor-no-repeats = No repeats.
editor-has-room = Choose a type, then a Pokémon to add. Or press **Random**.
editor-full = Your team is full. Remove a Pokémon to add another.
editor-repeats = Repeats keep their order: the last is removed first, and none moves ahead of an earlier one.
editor-footer = Nothing changes until you press Save. Pokémon that you leave out keep their levels.
editor-menu-type = Add a Pokémon: choose its type
editor-menu-add = Add which { $type } Pokémon?
editor-menu-remove = Remove a Pokémon
editor-menu-first = Move a Pokémon to first place
editor-more = More…
editor-button-save = Save
editor-button-random = Random
editor-button-clear = Clear

refusal-random-with-names = A random team can't include named Pokémon. Leave out `method` to use the names, or leave out the names.
refusal-editor-outdated = The roster has changed since this editor was opened. Run `/pick-team` again; your saved team is untouched.
refusal-team-size = A team holds 1 to { $limit } Pokémon. Name them with `pokemon1` and so on, or use the editor: `/pick-team`.
refusal-ranked-repeat = A ranked team can't have { $pokemon } twice. Swap one for another Pokémon.
refusal-over-budget = That ranked team costs { $price } points, { $over } over the budget of { $budget }. Swap in a cheaper Pokémon.
refusal-team-outdated = { $ranked ->
    [yes] The roster or the team size has changed, and your ranked team has lost { $pokemon }. Mend and save it with `/pick-team ranked:true`, then try again.
   *[no] The roster or the team size has changed, and your team has lost { $pokemon }. Mend and save it with `/pick-team`, then try again.
  }
refusal-team-repriced = Prices have changed, and your ranked team is now over the budget. Mend it with `/pick-team ranked:true`, then try again.
refusal-their-team-outdated = The roster has changed, and { $who } has to mend their team with `/pick-team` before this battle can start.
team-recalled = { $player }, your opponent is here, but the roster has changed since you checked in. Mend your team with `/pick-team ranked:true`, then press **Play** again.
