### /team

teams-command = Keep up to { $limit } teams by name, and switch between them
teams-command-save = Save your present team under a name
teams-command-load = Make a saved team your present one
teams-command-delete = Delete a saved team. Its Pokémon keep their levels
teams-command-list = Your saved teams
teams-option-name = The team's name
teams-option-ranked-save = Save your ranked team instead
teams-option-ranked-load = Whether it becomes your ranked team (default: as it was saved)

teams-title = 📋 Saved teams · { $count } of { $limit }
teams-none = You have none yet. Choose a team with `/pick-team`, then keep it with `/team save`.
teams-how-to-load = Switch to one with `/team load`.
teams-ranked = ranked
teams-kept = 💾 Saved { $name }: { $pokemon }.
teams-replace-question = { $name } is { $before }. Replace it with { $after }?
teams-replace-yes = Yes, replace it
teams-delete-question = Delete { $name }, which is { $pokemon }? Your Pokémon keep their levels.
teams-delete-yes = Yes, delete it
teams-keep = Keep it
teams-changed = Your teams have changed since I asked, so nothing was done. Run the command again.
teams-count = { $count } of { $limit } saved. Switch with `/team load`.
teams-deleted = 🗑️ Deleted { $name }.
teams-loaded = { $ranked ->
    [yes] ✅ { $name } is now your ranked team
   *[no] ✅ { $name } is now your team
  }
teams-left-out = ⚠️ The roster or the team size has changed, so this leaves out { $pokemon }.
teams-mend-first = Mend and save it with `/pick-team ranked:true` before it plays.

help-team = `/team` save and switch teams

refusal-team-name = A team's name takes 1 to { $limit } characters, so nothing was saved. Try another.
refusal-teams-full = You have { $limit } saved teams, which is the limit. Save over one, or make room with `/team delete`.
refusal-no-team-to-save = { $ranked ->
    [yes] You have no ranked team to save yet. Choose one with `/pick-team ranked:true`.
   *[no] You have no team to save yet. Choose one with `/pick-team`.
  }
refusal-no-saved-teams = You have no saved teams yet. Keep your present one with `/team save`.
refusal-unknown-team = You have no team by that name, so nothing changed. Try { $names }.
refusal-team-off-roster = No Pokémon of { $name } is in the roster any more, so nothing changed. Choose a team with `/pick-team`.
