dealt-option = Les équipes perso, ou deux de même force distribuées pour ce combat (par défaut : perso)
dealt-option-unavailable = Les équipes à jouer. La liste des Pokémon de ce bot ne permet que les équipes perso
dealt-option-own = perso (own)
dealt-option-dealt = distribuées (dealt)

dealt-brief = Chaque équipe peut gagner : voir **Détails**.
dealt-rematch-swaps = **Revanche** échange les équipes.
dealt-rematch-deals = **Revanche** distribue de nouvelles équipes.

refusal-no-deal = La liste des Pokémon de ce bot ne permet pas d’équipes de même force dans ce mode. Joue avec `teams:own`, ou essaie un autre `mode`.
