dex-command = Werte, Entwicklungen, Preis und Typ-Effektivität eines Pokémon
dex-option-name = Welches Pokémon, per Name oder Nummer

dex-line = Entwicklungsreihe: { $forms }
dex-english = Auf Englisch: { $forms }
dex-no-line = Es entwickelt sich nicht.
dex-price = Preis im Rangteam: **{ $price }** von { $budget } Punkten
dex-deals = Verursachter Schaden
dex-takes = Erlittener Schaden
dex-neutral = Bei allen Typen gleich
dex-footer = Jedes besiegte Pokémon bringt ein Level und jedes Level eine Entwicklung, bis zur letzten Stufe.
dex-points-left = { $price } Pkt. ({ $left } übrig)
dex-points-over = { $price } Pkt. ({ $over } zu viel)

refusal-no-such-name = Kein Pokémon heißt { $text }, also wurde nichts geändert. Fang an zu tippen und wähle aus der Liste.
refusal-misspelt-name = Kein Pokémon heißt { $text }, also wurde nichts geändert. Meintest du { $suggestions }?
refusal-ambiguous-name = { $text } könnte { $suggestions } sein, also wurde nichts geändert. Wähle eins aus der Liste.
refusal-off-roster = { $pokemon } steht nicht in der Pokémon-Liste dieses Bots. Fang an zu tippen und wähle einen Vorschlag.
