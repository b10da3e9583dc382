### Words drawn in pictures, and the pictures' alt text.

## Drawn. Space is tight: each comment gives the most letters that fit, and test/pictures checks them.

# 6, with the number
picture-level = Lv{ $level }
# 12
picture-turn = TURN { $turn }
# 20
picture-wins = { $side ->
    [red] RED WINS
   *[blue] BLUE WINS
  }
picture-draw = DRAW
# 3 each
picture-hp = HP
picture-attack = ATK
picture-defence = DEF
picture-speed = SPD
# 16
picture-floor = FLOOR
# 13
picture-no-lives = NO LIVES
# 9
picture-beaten = BEATEN
# 4
picture-beaten-short = KO
# 24
picture-no-roll = NO ROLL
picture-hits = { $count ->
    [one] { $count } HIT
   *[other] { $count } HITS
  }
# 14
picture-ahead = { $side ->
    [red] RED AHEAD
   *[blue] BLUE AHEAD
  }
picture-turns = { $count ->
    [one] { $count } TURN
   *[other] { $count } TURNS
  }

## Alt text, read out in place of a picture.

alt-side = { $side ->
    [red] Red
   *[blue] Blue
  }
alt-wins = { alt-side } wins.
alt-draw = It is a draw.
alt-figure = { $shiny ->
    [yes] shiny { $name }, level { $level } { $type }
   *[no] { $name }, level { $level } { $type }
  }
alt-battle = A Pokémon battle, turn { $turn }.
alt-battle-side = { $fainted ->
    [yes] { alt-side }: { alt-figure }, fainted; { $standing } of { $size } standing.
   *[no] { alt-side }: { alt-figure }, { $hp }/{ $maxHp } HP; { $standing } of { $size } standing.
  }
alt-team = A team of { $size }.
alt-member = { alt-figure }: HP { $hp }, attack { $attack }, defence { $defence }, speed { $speed }.
alt-member-brief = { alt-figure }.
alt-lives = { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
  }
alt-tower = Battle Tower, floor { $floor }. The player has { alt-lives }.
alt-tower-enemy = { $next ->
    [yes] { $name }: { alt-lives }, up next.
   *[no] { $name }: { alt-lives }.
  }
alt-tower-beaten = { $name }: beaten.
alt-risk = A Risk match.
alt-risk-chance = Red's chance is { $percent }%.
alt-risk-army = { alt-side }: { $troops }.
alt-risk-troop = { $wounded ->
    [yes] { $name } { $alive } of { $recruited } (wounded)
   *[no] { $name } { $alive } of { $recruited }
  }
alt-risk-roll = { $dice ->
    [one] { alt-side } hit with { $hits } of { $dice } die.
   *[other] { alt-side } hit with { $hits } of { $dice } dice.
  }
alt-chart = { $turns ->
    [one] A chart of who was ahead over { $turns } turn.
   *[other] A chart of who was ahead over { $turns } turns.
  }
alt-chart-leads = Red led after { $red } and Blue after { $blue }.
