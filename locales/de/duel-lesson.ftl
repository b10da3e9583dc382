duel-lesson-button = Verdeckte Duelle lernen
duel-lesson-title = Lektion: Verdeckte Duelle
duel-lesson-brief = Tippe die fünf mit den meisten 🟩 an, dann **Versiegeln**.
duel-lesson-won = Gewonnen! Die Zeichen sagen mehr als die Preise. Rate gegen Freunde, welche fünf sie nehmen, und suche 🟩 in diesen Spalten.
duel-lesson-lost = Diese Reihe hat nicht gewonnen. Teuer ist nicht immer gut: Zähle die 🟩 jeder Zeile und nimm die besten fünf.
duel-lesson-next = Sende jetzt eins mit `/challenge play:sealed`. Für die Antwort bleiben zwei Tage.
