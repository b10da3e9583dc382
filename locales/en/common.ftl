### Words that many screens share.
### Text is Discord markdown. A name arrives escaped, and in bold where the screen shows it so.

choice-attack = Attack
choice-special = Special
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

format-name = { $mode ->
    [set] Set
    [rotate] Rotate
   *[optimise] Optimise by { $criterion ->
        [level] level
       *[hp] HP
        [attack] attack
        [defence] defence
        [speed] speed
      }
  }
format-rule-set = A fighter stays in until it faints. Special reverses the front half of your line.
format-rule-rotate = A fighter goes to the back after each turn. Special then reverses the back half of your line.
format-rule-optimise = The lowest { $criterion ->
    [level] level
   *[hp] HP
    [attack] attack
    [defence] defence
    [speed] speed
  } fights first, until Special flips the order.

stat-level = Lv { $level }
stat-hp = { $hp } HP
stat-hp-of = { $hp }/{ $max } HP
stat-line = Atk { $attack } · Def { $defence } · Spd { $speed }
stat-price = { $points } pts
stat-experience = { $experience } exp

# A name that leads into the rest of its line.
lead-in = { $name }:
page-of = Page { $page } of { $pages }
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
button-rematch = Rematch
button-log = Log

nothing-changed = All right: nothing changed.
answered-in-private = Answered in private.

## How a game ended

result-heading = Result
result-forfeit = 🏆 { $winner } wins: { $loser } forfeited.
result-void = ⏰ Void: both players ran out of time. Nobody wins, and it counts for nothing.
result-void-tournament = In the tournament, it is as if neither came.
result-rating = { $player }: rating { $before } → **{ $after }** ({ $notes })
result-notes = { $notes }; { $note }
result-provisional = provisional
result-reduced-repeat = repeated wins over one opponent count for less
result-reduced-token = beating a team that cost under half the budget earns nothing
result-reduced-forfeit = a forfeit earns nothing if it is early, repeated, or from someone with no other rated opponent
