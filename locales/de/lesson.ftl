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
lesson-types-brief = Wasser schlägt Feuer, Feuer schlägt Pflanze, Pflanze schlägt Wasser. Deine Reihe steht falsch: Drück in Runde 1 **Spezial**, dann nur noch **Angriff**.
lesson-types-won = Ein normaler Treffer kostet hier 12 KP. Der richtige Typ verdoppelt das auf 24, der falsche halbiert es auf 6. `/dex` zeigt alle Stärken und Schwächen.
lesson-types-lost = Die Typen haben entschieden. Drück in Runde 1 **Spezial**, damit { $bulbasaur } auf { $psyduck } trifft, dann nur noch **Angriff**.

lesson-special-name = Vorausschauen
lesson-special-brief = In **Rotation** geht ein Pokémon nach seiner Runde nach hinten. **Spezial** opfert einen Schlag und ändert, wer auf wen trifft. Drück jede Runde, was unten den ⭐ hat.
lesson-special-won = Der ⭐ markiert die bessere K.O.-Bilanz über drei Runden, und **Details** zeigt, wer auf wen träfe. Weiter sieht er nicht: Mitdenken lohnt sich.
lesson-special-lost = Das Timing entscheidet. Folge dem ⭐: Drück in Runde 2 **Spezial** und in allen anderen **Angriff**.

lesson-evolution-name = Entwicklung
lesson-evolution-brief = Ein K.O. bringt ein Level, eine Entwicklung die Hälfte mehr auf alle Werte. Überlass { $rattata } deinem { $magikarp }: Drück in Runde 1 **Spezial**, dann nur noch **Angriff**.
lesson-evolution-won = Ein leichter K.O. hat { $magikarp } zum Sieger gemacht. Dein eigenes Team behält seine Level von Kampf zu Kampf.
lesson-evolution-lost = Für den letzten Gegner musste sich { $magikarp } entwickeln. Drück in Runde 1 **Spezial**, dann nur noch **Angriff**, so trifft es auf { $rattata }.

lesson-auto-name = Vorspulen und Auto
lesson-auto-brief = In **Fest** kämpft ein Pokémon, bis es besiegt ist. Drück **Vorspulen**: Es greift an, bis der ⭐ wechselt. Drück dann **Spezial** und danach **Auto**, das bis zum Ende angreift.
lesson-auto-won = **Vorspulen** hält an, wenn Spezial klar besser ist. Du kennst jetzt **Rotation** und **Fest**; in **Sortiert** ordnet ein gewählter Wert die Reihe.
lesson-auto-lost = { $bulbasaur } schlägt Wasser, aber gegen Feuer brauchst du { $squirtle }. Drück **Vorspulen**, dann **Spezial**, dann **Auto**.
