duel-play = verdeckt (sealed): ihr müsst nicht zugleich online sein
duel-title = { $ranked ->
    [yes] Verdecktes Rangduell
   *[no] Verdecktes Duell
  }
duel-against = Gegen { $opponent }
duel-against-anyone = Gegen die erste Antwort
duel-terms = { $challenger } hat eine Reihe aus { $size } versiegelt. Drücke **Wählen** und stell deine aus denselben zehn Pokémon auf: Das dauert eine Minute, und das Ergebnis kommt sofort.
duel-stakes = { $ranked ->
    [yes] Es wird gewertet und bringt keine Level.
   *[no] Es zählt für die Bilanz und bringt keine Level.
  }
duel-open-call = { $challenger } fordert alle hier heraus! Wer zuerst eine Reihe versiegelt, spielt.
duel-score = Zwischenstand: { $first } { $firstWins }–{ $secondWins } { $second }
duel-button-pick = Wählen
duel-button-send = Als verdecktes Duell senden
duel-send-hint = Ein verdecktes Duell wartet zwei Tage, also muss niemand online sein.
duel-played = { $opponent } hat { $challenger } geantwortet, und das Duell ist gespielt.
duel-answered = { $mention }, { $opponent } hat auf dein verdecktes Duell geantwortet!
duel-reminder = { $mention }, das verdeckte Duell von { $challenger } wartet auf dich. Es verfällt { $when }.
duel-open-reminder = Das verdeckte Duell von { $challenger } steht noch allen offen. Es verfällt { $when }.
duel-resume-yours = Verdecktes Duell, wartet auf dich
duel-resume-theirs = Verdecktes Duell, noch ohne Antwort
duel-help = `/challenge play:sealed` gegen jemanden, der offline ist

refusal-duel-options = Ein verdecktes Duell läuft immer in Rotation, mit Reihen aus seinen eigenen zehn Pokémon. Lass `mode`, `criterion` und `teams` weg.
refusal-duel-sealed = Du hast deine Reihe schon versiegelt, und sie lässt sich nicht ändern. `/battle resume` zeigt das Duell, und dort nimmt **Zurückziehen** es zurück.
refusal-duel-played = Dieses Duell ist schon gespielt. `/battle history` zeigt das Ergebnis.
refusal-duel-taken = Jemand anderes hat zuerst versiegelt, das Duell ist also gespielt. Eröffne ein eigenes mit `/challenge play:sealed`.
refusal-duel-not-yours = Dieses Duell ist für { $who }. Eröffne ein eigenes mit `/challenge play:sealed`.
refusal-duel-waiting = Dein letztes verdecktes Duell wartet noch auf { $who }. `/battle resume` zeigt es noch einmal.
refusal-duel-open-waiting = Du hast hier schon ein offenes verdecktes Duell. `/battle resume` zeigt es noch einmal.
refusal-duel-not-your-challenge = Nur wer herausgefordert hat, kann das noch einmal senden. Sende dein eigenes mit `/challenge play:sealed`.
refusal-duel-untold = Von hier aus erreiche ich { $who } nicht, also sag selbst Bescheid. Das Ergebnis steht in `/battle history`, und **Wählen** bei der Herausforderung zeigt es auch.

duel-digest = ⚔️ **Offene Duelle:** { $players }
duel-button-open = Duell
