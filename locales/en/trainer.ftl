### /trainer

trainer-command = A trainer's team, Pokédex and records
trainer-option-member = Whose (default: yours)

trainer-record = Against members: **{ $wins }W { $losses }L { $draws }D**
trainer-rated = { $provisional ->
    [yes] rated { $points } here (provisional)
   *[no] rated { $points } here
  }
trainer-no-team = No team yet. `/pick-team` chooses one, and any battle gives a random one.
trainer-pokedex = Pokédex · { $seen } of { $all } types
trainer-none-seen = None yet
trainer-unseen = Still to see: { $types }
trainer-tower = Tower
trainer-best-floor = Best floor: { $floor ->
    [0] none yet
   *[other] { $floor }
  }
trainer-runs = { $cleared } cleared, { $lost } lost
trainer-risk-record = { $wins }W { $losses }L
trainer-daily = Daily puzzle
trainer-best-streak = Best: { daily-days }
trainer-no-score = No score yet

refusal-trainer-bot = Bots have no trainer. Pick a member, or leave out `member` to see your own.
