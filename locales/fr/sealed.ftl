sealed-rules = Vous en prenez { $size } de chaque côté. Ils attaquent tour à tour.
sealed-heading = Nom · prix
sealed-progress = **{ $picked }/{ $size }** choisis · reste **{ $left }** sur { $budget }
sealed-button-random = Au hasard
sealed-button-seal = Sceller
sealed-done = 🔒 Tu as scellé { $line }.
sealed-line-of = { $player } a scellé { $line }

refusal-no-pool = Le pack de données de ce bot ne permet aucun duel scellé équitable : il faut dix Pokémon variés qui puissent se blesser. Utilise `play:turns`, ou préviens l’hébergeur.
refusal-illegal-line = Une file scellée compte { $size } Pokémon différents, pour { $budget } au plus en tout. Touche des noms pour changer la tienne, ou appuie sur **Au hasard**.
