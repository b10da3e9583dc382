resume-title = ⏯️ Quelle partie ?
resume-battle = { $title } · tour { $turn }
resume-risk = Risk
resume-challenge = Défi, encore sans réponse
resume-against = Contre { $name }
resume-deadline = ⏳ Fin du délai { $when }
resume-button = Reprendre { $number }

refusal-resumed = Tu avais déjà ce combat en cours. Termine-le ou abandonne pour en lancer un autre.
