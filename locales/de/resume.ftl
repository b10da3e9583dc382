resume-title = ⏯️ Welches Spiel?
resume-battle = { $title } · Runde { $turn }
resume-risk = Risiko
resume-challenge = Herausforderung, noch unbeantwortet
resume-against = Gegen { $name }
resume-deadline = ⏳ Die Zeit läuft { $when } ab
resume-button = Weiter mit { $number }
unfinished-battle = Du hast **{ $battle }** noch nicht beendet. Spiel weiter, oder gib auf und starte den gewünschten Kampf. Deine Bilanz bleibt, wie sie ist.
unfinished-button-resume = Fortsetzen
unfinished-button-instead = Aufgeben und neu starten

refusal-resumed = Dieser Kampf lief schon. Beende ihn oder gib auf, um einen neuen zu starten.
