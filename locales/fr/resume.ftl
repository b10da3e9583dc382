resume-title = ⏯️ Quelle partie ?
resume-battle = { $title } · tour { $turn }
resume-risk = Risk
resume-challenge = Défi, encore sans réponse
resume-against = Contre { $name }
resume-deadline = ⏳ Fin du délai { $when }
resume-button = Reprendre { $number }
unfinished-battle = Tu n’as pas terminé **{ $battle }**. Reprends ce combat, ou abandonne-le pour lancer celui que tu as demandé. Ton bilan ne change pas.
unfinished-button-resume = Reprendre
unfinished-button-instead = Abandonner et lancer l’autre

refusal-resumed = Tu avais déjà ce combat en cours. Termine-le ou abandonne pour en lancer un autre.
