### /ladder

ladder-command = This server's standings
ladder-option-game = Which ladder (default: pokemon)
ladder-option-game-pokemon = pokemon
ladder-option-game-risk = risk
ladder-option-game-tower = tower
ladder-option-game-daily = daily

ladder-title = 🏆 Ladder · { $ladder }
ladder-empty = Nobody is on this ladder yet.
ladder-your-place = Your place
ladder-your-place-of = Your place: { $place } of { $total }
ladder-button-mine = My place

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
ladder-rating-note = A rating is provisional, and ranks below the rest, until { $games } games against { $opponents } opponents.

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
