### /dex, and the naming of a Pokémon in any option

dex-command = A Pokémon's stats, evolutions, price and matchups
dex-option-name = Which Pokémon, by name or number

dex-line = Line: { $forms }
dex-english = In English: { $forms }
dex-no-line = It does not evolve.
dex-price = Ranked price: **{ $price }** of { $budget } points
dex-deals = Damage it deals
dex-takes = Damage it takes
dex-neutral = The same for every type
dex-footer = Each knockout is a level, and each level an evolution until the line ends.
dex-points-left = { $price } pts ({ $left } left)
dex-points-over = { $price } pts ({ $over } over)

refusal-no-such-name = There's no Pokémon called { $text }, so nothing changed. Start typing, and pick from the list.
refusal-misspelt-name = There's no Pokémon called { $text }, so nothing changed. Did you mean { $suggestions }?
refusal-ambiguous-name = { $text } could be { $suggestions }, so nothing changed. Pick one from the list.
refusal-off-roster = { $pokemon } is not in this bot's roster. Start typing, and pick from the list.
