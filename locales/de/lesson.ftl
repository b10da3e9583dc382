lesson-command = Lerne das Spiel in fünf Kämpfen zu je einer Minute
help-learn = Neu hier? `/learn` erklärt das Spiel in fünf kurzen Kämpfen.
lesson-invitation = Neu hier? `/learn` erklärt alles in fünf Minuten.
character-teacher = Lehrerin

lesson-title = Lektion { $number } von { $count }: { $name }
lesson-button-restart = Neustart
lesson-button-again = Noch mal
lesson-button-next = Nächste Lektion
lesson-button-practice = Gegen den Computer
lesson-all-done = 🎓 Du hast alle Lektionen geschafft
lesson-what-next = Probier jetzt `/practice` oder fordere mit `/challenge` jemanden heraus.
lesson-repeat = Drück eine Zahl, um eine Lektion zu wiederholen.

lesson-attack-name = Initiative und KP
lesson-attack-brief = Bei 0 KP ist ein Pokémon besiegt, und das schnellere trifft zuerst. Dein { $eevee } ist schneller: Drück jede Runde **Angriff**.
lesson-attack-won = Beide brauchten drei Treffer, und dank Initiative saß deiner zuerst. Überstehen beide eine Runde, verlieren sie außerdem je 1 KP.
lesson-attack-lost = **Spezial** hat dich einen Schlag gekostet, also traf { $rattata } zuerst zum dritten Mal. Kannst du niemanden einwechseln, greif immer an.

lesson-types-name = Typen
lesson-types-brief = Wasser schlägt Feuer, Feuer schlägt Pflanze, Pflanze schlägt Wasser. Deine Reihe steht falsch: Drück einmal **Spezial**, dann **Angriff**.
lesson-types-won = Der richtige Typ macht doppelten Schaden, der falsche halben. `/dex` zeigt Stärken und Schwächen jedes Pokémon.
lesson-types-lost = Deine Pokémon trafen auf ihre Schwächen. Einmal **Spezial** in Runde 1 stellt { $bulbasaur } gegen { $psyduck }, und der Rest passt von selbst.

lesson-special-name = Die Reihe
lesson-special-brief = Nach jeder Runde geht dein Pokémon ans Ende der Reihe. **Spezial** springt zum nächsten, kostet aber den Schlag. Heb es auf, bis { $charmander } auf { $psyduck } trifft.
lesson-special-won = Du hast im Vorteil angegriffen und das schlechte Duell übersprungen. Die Vorschau warnt dich vor einem K.O., bevor du wählst.
lesson-special-lost = Das Timing entscheidet. Lass { $squirtle } seinen Gegner besiegen, drück in Runde 2 **Spezial**, um { $charmander } zu schonen, und greif dann an.

lesson-evolution-name = Entwicklung
lesson-evolution-brief = Ein K.O. bringt ein Level, eine Entwicklung 50 % auf alle Werte. Nur { $magikarp } kann sich entwickeln: Drück einmal **Spezial**, damit es auf { $rattata } trifft.
lesson-evolution-won = Ein leichter K.O. hat { $magikarp } zum Sieger gemacht. Dein eigenes Team behält seine Level von Kampf zu Kampf.
lesson-evolution-lost = Für den letzten Gegner musste sich { $magikarp } entwickeln. Drück in Runde 1 **Spezial** und greif dann an, so trifft es auf { $rattata }.

lesson-auto-name = Auto und Modi
lesson-auto-brief = Im Modus **Fest** kämpft ein Pokémon, bis es besiegt ist. **Auto** greift bis zum Ende an, ganz ohne Spezial: Wechsle also erst { $squirtle } ein.
lesson-auto-won = Auto hilft, wenn es nichts mehr zu überlegen gibt. Du kennst jetzt **Rotation** und **Fest**; in **Sortiert** ordnet ein gewählter Wert die Reihe.
lesson-auto-lost = { $bulbasaur } blieb gegen Feuer im Kampf, und durch den K.O. hat sich der Gegner entwickelt. Drück einmal **Spezial**, um { $squirtle } einzuwechseln, und dann **Auto**.
