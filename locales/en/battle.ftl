### A battle of any mode. $mark is a side's coloured dot.

battle-turn = Turn { $turn }
battle-how-to-play = **Attack** strikes. **Special** reorders your line instead.
battle-how-skip-plays = **Skip** attacks until Special is clearly better.
battle-how-auto-plays = { $alone ->
    [yes] **Auto** attacks every turn, straight to the result.
   *[no] **Auto** attacks every turn for you, until you press either.
  }
battle-all-fainted = Every Pokémon has fainted.
# How many wait behind the fighter.
battle-waiting = { $count ->
    [0] last one
   *[other] { $count } more
  }
battle-in-line = In line: { $waiting }
battle-status = { $status ->
    [chosen] { $player } has chosen ✅
    [auto] { $player } is on Auto
    [skipping] { $player } is skipping
    [late] { $player } ran out of time, and is on Auto
   *[choosing] { $player } is choosing…
  }
battle-deadline = Auto starts attacking for you { $when }
battle-void-deadline = Move or press Auto, or it is void { $when }
battle-borrowed-team = The computer plays { $rival }'s team.
battle-button-skip = Skip
battle-button-auto = Auto
battle-button-forfeit = Forfeit
battle-button-review = Review
battle-button-replay = Replay
battle-button-retry = Retry from here

battle-won = 🏆 { $winner } wins in { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }!
battle-drawn = 🤝 It's a **draw** after { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }.
battle-timed-out = { $count ->
    [one] ⏰ { $players } ran out of time, so Auto attacked for them.
   *[other] ⏰ { $players } ran out of time, so Auto attacked for both.
  }
battle-standing = { $count } of { $size } standing

## The last turn and the next, in a few short lines for a phone

recap-deeds = Last turn: { $deeds }
recap-hit = { $pokemon } hit { $foe } for { $damage }
recap-switched = { $pokemon } came in for { $withdrew } (Special)
recap-stayed = { $pokemon } used Special and stayed in
recap-tired = both lost 1 HP
recap-fainted = { $pokemon } fainted
recap-levelled = { $pokemon } grew to Lv { $level }
recap-evolved = { $pokemon } evolved into { $form }
recap-skipped = ⏩ Turns { $from }–{ $to }: { $losses }
recap-lost = { $mark } lost { $fallen }
recap-none-lost = nobody fainted

forecast-heading = **If both attack**
# In a puzzle or a lesson, where the foe's choice is no secret. Keep each to one short line.
forecast-heading-known = { $choice ->
   *[attack] Foe will **Attack**. If you do too:
    [special] Foe uses **Special**. If you attack:
  }
forecast-free-blow = { $pokemon } hits { $foe } for **{ $damage }**
forecast-blow = { $timing ->
   *[first] { $pokemon } hits first for **{ $damage }**
    [second] { $pokemon } hits back for **{ $damage }**
    [together] { $pokemon } hits at once for **{ $damage }**
  }
forecast-knockout = 💥 KO
# The blow leaves no more than the 1 HP that both lose at the end of the turn.
forecast-worn-out = 💥 wears it out
# One for each side that Special would change.
forecast-relief = **Special** brings in { $fighters }
forecast-no-relief = **Special** brings in nobody new
outlook-heading = **Next { $turns } turns** if the foe attacks: 💥 their losses, 💀 yours
outlook-ending = { $ending ->
    [win] wins 🏆
    [draw] draws
   *[loss] loses
  }
outlook-pairing = { $own } against { $foe }

## Details

details-button = Details
details-title = 🔎 Details · { $battle }
details-side = { $player } · Pokédex { $percent }%
details-last-turn = Turn { $turn }
details-coming-turn = Next turn
details-outlook = { $mark } Next { $turns } turns, if the foe attacks
details-knockouts = Knockouts
details-blow = { $mark } If both attack, { $attacker } hits for **{ $damage }**.
details-free-blow = { $mark } If you attack, { $attacker } hits for **{ $damage }**.
details-special = { $mark } Special would make the line { $line }.
details-special-idle = { $mark } Special would move nobody.
details-skip = The ⭐ marks the better balance of knockouts. Skip attacks until Special has it and is still ahead a turn later, or puts off your defeat.
details-auto = Auto attacks every turn for you, until you press Attack or Special. With nobody to wait for, it plays the battle out at once.

forfeit-question = Forfeit this battle?
forfeit-is-free = Your record stays as it is.
forfeit-yes = Yes, forfeit
forfeit-no = Keep playing
forfeit-done = You forfeited the battle.

log-title = 📜 Log · { $battle }
log-players = { $red } against { $blue }
replay-title = 🎞️ Replay · { $battle }
replay-line-up = The teams line up.
replay-before = Before turn 1 of { $turns }
replay-after = After turn { $turn } of { $turns }

refusal-already-skipping = You're already skipping. Press **Attack** or **Special** to take over again.
refusal-no-skip = This battle has no **Skip**. Press **Attack** or **Special**.
