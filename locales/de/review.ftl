review-title = 🔍 Analyse · { $battle }
review-turning-point = **Runde { $turn }** war der Wendepunkt.
review-footer = „Ab hier neu“ bringt dich zurück zu Runde { $turn }, ohne Belohnungen.
review-assumption = Angenommen, die Gegenseite wählt Runde für Runde gleich und greift danach an.

review-change-attack = **Runde { $turn }:** Mit Angriff wäre { $pokemon } geblieben und hätte zugeschlagen.
review-change-reorder = **Runde { $turn }:** Spezial hätte die Reihe hinter { $pokemon } umgestellt.
review-change-switch = **Runde { $turn }:** Spezial hätte { $pokemon } eingewechselt.
review-would-win = Von da an **hättest du gewonnen**.
review-would-draw = Das hätte ein Unentschieden gebracht. Ein Weg zum Sieg wurde nicht gefunden.
review-would-score = Das hätte { $knockouts } Pokémon mehr besiegt. Ein Weg zum Sieg wurde nicht gefunden.
review-hopeless = Dieser Kampf war mit keiner Wahl zu gewinnen.
review-none-found = Die Suche fand keine Wahl, die diesen Kampf gewonnen hätte.
review-their-key = { $hasEdge ->
    [yes] Entschieden hat das gegnerische { $theirs } gegen dein { $mine }, mit Typvorteil ×{ $factor }.
   *[no] Entschieden hat das gegnerische { $theirs } gegen dein { $mine }.
  }
review-won = Du hast gewonnen, es gibt also nichts zu verbessern.
review-your-key = { $hasEdge ->
    [yes] Der Schlüssel war dein { $mine } gegen das gegnerische { $theirs }, mit Typvorteil ×{ $factor }.
   *[no] Der Schlüssel war dein { $mine } gegen das gegnerische { $theirs }.
  }
review-score = { $pokemon } hat insgesamt { $knockouts } Pokémon besiegt.
review-stopped-early = **Runde { $turn }:** Du hast zu früh aufgehört. Noch { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
  } Angriff, und du **hättest gewonnen**.
review-too-short = Dieser Kampf war für ein Urteil zu kurz.
review-withheld = Keine Tipps, solange du dein Ergebnis noch verbessern kannst.

review-chart-key = Du warst { $mark } und lagst in { $ahead } von { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
  } vor { $opponent }.
alt-chart-star = Runde { $turn } trägt den Stern.

line-with-specials = { $count ->
    [one] Lösung für Runde { $from } bis { $last }: **Spezial** in Runde { $turns }, sonst Angriff.
   *[other] Lösung für Runde { $from } bis { $last }: **Spezial** in den Runden { $turns }, sonst Angriff.
  }
line-of-attacks = Lösung: **Angriff** in jeder Runde von { $from } bis { $last }.

retry-next-choice = 💡 Laut Lösung jetzt: **{ $choice }**.
retry-off-the-line = Du bist von der Lösung abgewichen, sie gewinnt vielleicht nicht mehr.
retry-title = Neu ab Runde { $turn } · { $format }
retry-brief = Der Computer wählt wie die Gegenseite damals und greift dann an. Es geht um nichts.
refusal-never-retried = Ein neuer Versuch ab hier wäre öffentlich, darum gibt es für Lektionen keinen. Mit `/learn` spielst du sie noch mal.
