dealt-option = Eigene Teams oder zwei gleich starke, für diesen Kampf zugeteilt (Standard: eigene)
dealt-option-unavailable = Welche Teams spielen. Die Pokémon-Liste dieses Bots erlaubt nur eigene
dealt-option-own = eigene (own)
dealt-option-dealt = zugeteilt (dealt)

dealt-brief = Beide Teams können siegen, siehe **Details**.
dealt-rematch-swaps = **Revanche** tauscht die Teams.
dealt-rematch-deals = **Revanche** teilt neue Teams zu.

refusal-no-deal = Die Pokémon-Liste dieses Bots gibt in diesem Modus keine gleich starken Teams her. Spiel mit `teams:own` oder probier einen anderen `mode`.
