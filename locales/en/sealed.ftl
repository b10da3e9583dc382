### Picking a sealed line, in a duel or a tournament. The picker fills a phone's screen, so keep each to a line.

sealed-rules = You each pick { $size } of these. They take turns to attack.
sealed-heading = Name · price
sealed-progress = **{ $picked }/{ $size }** picked · **{ $left }** of { $budget } left to spend
sealed-button-random = Random
sealed-button-seal = Seal
sealed-done = 🔒 You sealed { $line }.
sealed-line-of = { $player } sealed { $line }

refusal-no-pool = This bot's data pack allows no fair sealed duel: that takes ten varied Pokémon that can hurt each other. Use `play:turns`, or tell the bot's host.
refusal-illegal-line = A sealed line is { $size } different Pokémon that cost at most { $budget } together. Tap names to change yours, or press **Random**.
