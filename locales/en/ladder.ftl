### /ladder

ladder-command = This server's standings
ladder-option-game = Which ladder (default: pokemon)
ladder-option-game-pokemon = pokemon
ladder-option-game-risk = risk
ladder-option-game-tower = tower
ladder-option-game-daily = daily
ladder-option-season = A month's pokemon, risk or gyms ladder: current, last, or such as 2026-03
ladder-option-season-current = This month
ladder-option-season-last = Last month
ladder-option-season-all-time = Every game so far

ladder-title = 🏆 Ladder · { $ladder }
ladder-empty = Nobody is on this ladder yet.
ladder-your-place = Your place
ladder-your-place-of = Your place: { $place } of { $total }
ladder-button-mine = My place
ladder-not-played-here = You have a score, but have not played on this server yet. Use `/daily` or start any game here, and you will be listed.
ladder-hidden = A moderator took you off this server's ladders. You return when you next play here.
ladder-banned = You are not listed on this server at present.

ladder-button-this-season = This season
ladder-button-all-time = All time
ladder-season-ends = This season ends { $when }.
ladder-rated-season-ends = This season ends { $when }, and everyone starts the next at 1000.
ladder-season-empty = Nobody is listed for that season.
ladder-podiums = Season podiums here
ladder-podiums-earlier = And before those: { $medals }
refusal-no-seasons = Only the `pokemon`, `risk` and `gyms` ladders have seasons. Leave out `season` to see this one.
refusal-unknown-season = There is no such season. Give `current`, `last`, or a month from the past three years, written like { $example }.

ladder-pokemon = Ranked Pokémon
ladder-pokemon-way-in = Play out a `/challenge ranked:true` to join.
ladder-risk-way-in = Finish a { $budget }-coin `/risk` against a member to join.
ladder-rating = { $settled ->
   *[yes] { $points }
    [no] { $points } (provisional)
  } · { $games ->
    [one] { $games } game
   *[other] { $games } games
  }
ladder-rating-note = A provisional rating ranks last and takes no medal. It settles after { $games } games against { $opponents } opponents, not counting wins or draws against someone who has played nobody else.

ladder-tower = Battle Tower
ladder-tower-way-in = Clear a floor of at least { $enemies } enemies with `/tower climb` to join.
ladder-tower-note = Equal floors rank by fewest battles.
ladder-tower-score = floor { $floor } in { $battles ->
    [one] { $battles } battle
   *[other] { $battles } battles
  }

ladder-daily = Daily streaks
ladder-daily-way-in = Solve the `/daily` puzzle to join.
ladder-daily-note = A streak ends when a UTC day passes unsolved.

ladder-digest-season = 🏆 **{ $ladder }, { $month }:** { $podium }
