resume-title = ⏯️ Welches Spiel?
resume-battle = { $title } · Runde { $turn }
resume-risk = Risiko
resume-challenge = Herausforderung, noch unbeantwortet
resume-against = Gegen { $name }
resume-deadline = ⏳ Die Zeit läuft { $when } ab
resume-button = Weiter mit { $number }

refusal-resumed = Dieser Kampf lief schon. Beende ihn oder gib auf, um einen neuen zu starten.
