dealt-option = Vos propres équipes, ou deux de même force distribuées pour ce combat (par défaut : perso)
dealt-option-unavailable = Les équipes à jouer. La liste des Pokémon de ce bot ne permet que les vôtres
dealt-option-own = perso (own)
dealt-option-dealt = distribuées (dealt)

dealt-brief = Chaque équipe peut gagner : vois **Détails**.
dealt-rematch-swaps = **Revanche** échange les équipes.
dealt-rematch-deals = **Revanche** distribue de nouvelles équipes.

refusal-no-deal = La liste des Pokémon de ce bot ne permet pas d’équipes de même force dans ce mode. Joue avec `teams:own`, ou essaie un autre `mode`.
