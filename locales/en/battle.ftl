### A battle of any mode. $mark is a side's coloured dot.

battle-turn = Turn { $turn }
battle-last-turn = Last turn
battle-choices = Choices
battle-how-to-play = **Attack** strikes, and the faster Pokémon goes first. **Special** gives up your strike to reorder your line.
battle-side = { $player } · Pokédex { $percent }%
battle-all-fainted = Every Pokémon has fainted.
battle-last-standing = Last one standing
battle-in-line = In line: { $waiting }
battle-then = Then { $pokemon } · { $type } · { $hp } HP
battle-type-edge = 🎯 { $own } does **×{ $factor }** to { $foe }
battle-special-brings = { $mark } Special would bring in { $pokemon } ({ $type })
battle-special-keeps = { $mark } Special would keep { $pokemon } in front
battle-special-idle = { $mark } Special would keep { $pokemon }, and move nobody
battle-status = { $status ->
    [chosen] { $player } has chosen ✅
    [auto] { $player } is on Auto
   *[choosing] { $player } is choosing…
  }
battle-deadline = Auto takes over { $when }
battle-borrowed-team = The computer plays { $rival }'s team.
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
battle-knockouts = Knockouts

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
