practice-command = Kämpfe sofort gegen den Computer
practice-option-difficulty = Wie stark er spielt (Standard: normal)
practice-option-difficulty-easy = leicht
practice-option-difficulty-normal = normal
practice-option-difficulty-hard = schwer
practice-option-rival = Der Computer spielt das Team dieses Mitglieds, ohne es zu pingen

practice-offer = Abgemacht! Kämpfe gegen mich sind Training: Deine Pokémon wachsen, deine Bilanz bleibt. Wie stark soll ich spielen?
practice-dealt-offer = Abgemacht! Kämpfe gegen mich sind Training, deine Bilanz bleibt also gleich. Wie stark soll ich spielen?
practice-title = { $difficulty ->
    [easy] Leichtes Training
   *[normal] Normales Training
    [hard] Schweres Training
  } · { $format }
practice-dealt-title = Faires Duell ({ $difficulty ->
    [easy] leicht
   *[normal] normal
    [hard] schwer
  }) · { $format }

refusal-rival-with-dealt = Mit `rival` leiht sich der Computer ein Team, also wird keins zugeteilt. Lass `rival` oder `teams` weg.
refusal-rival-bot = Bots haben kein Team. Wähle ein Mitglied als `rival` oder lass die Option für ein zufälliges Team weg.
refusal-rival-has-no-team = { $who } hat noch kein Team. Wähle jemand anderen oder lass `rival` für ein zufälliges Team weg.
refusal-rival-team-outdated = Ein Teil des Teams von { $who } kann nicht mehr spielen, und es wurde noch nicht angepasst. Wähle jemand anderen oder lass `rival` für ein zufälliges Team weg.
refusal-rival-gone = Die Person, der dieses Team gehörte, ist nicht mehr gespeichert. `/practice` startet einen neuen Kampf.
