option-mode = Wie die Teams antreten (Standard: Rotation)
option-mode-set = Fest (set)
option-mode-rotate = Rotation (rotate)
option-mode-optimise = Sortiert (optimise)
option-criterion = Wonach der Modus Sortiert die Reihe ordnet (Standard: KP)
option-criterion-level = Level
option-criterion-hp = KP
option-criterion-attack = Angriff
option-criterion-defence = Verteidigung
option-criterion-speed = Initiative
option-play = Schritt für Schritt oder direkt zum Ergebnis (Standard: { $usual })
option-play-turns = rundenweise
option-play-instant = sofort

refusal-criterion-needs-optimise = `criterion` gilt nur im Modus Sortiert. Wähle `mode:optimise` oder lass `criterion` weg.
