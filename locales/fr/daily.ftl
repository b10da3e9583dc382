daily-command = L’énigme de combat du jour, la même pour tout le monde
daily-option-date = Une ancienne énigme à jouer sans effet sur ta série, par ex. 2026-03-01

daily-title = Énigme du { $date }
daily-goal = Attaquer ne suffit pas. Trouve la solution !
daily-pattern = Ton adversaire répète **{ $moves }** dès le tour 1.
daily-always-attacks = Ton adversaire **attaque toujours**.
daily-no-clock = Pas de chrono, et essais illimités.
daily-earlier = Ancienne énigme : ta série ne bouge pas.
daily-earlier-solved = 🟩 Résolue ! Seule l’énigme du jour compte pour ta série.
daily-unfinished = Ton essai sur l’énigme d’hier est encore ouvert, et expire { $when }. Termine-le avant celle du jour pour que les deux comptent.
daily-button-restart = Recommencer
daily-button-share = Partager
daily-button-today = Énigme du jour
daily-button-again = Réessayer

daily-lost = Pas cette fois, mais il y a une solution.
daily-not-counted = Ta série ne bouge pas : tu avais déjà résolu cette énigme, ou son jour est passé.
daily-solved-in = Résolue en { $attempts ->
    [one] { $attempts } essai
   *[other] { $attempts } essais
  }
daily-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
daily-streak = Série : { daily-days }
daily-next = Prochaine énigme { $when }
daily-shared = { $player } a trouvé la solution !
daily-invitation = À ton tour, avec `/daily`

refusal-puzzle-is-secret = L’énigme du jour n’aura ni journal ni analyse avant demain. Joue-la avec `/daily`.
refusal-no-puzzle = Le pack de données de ce bot n’a donné aucune énigme valable pour ce jour-là. Essaie `/practice`, et reviens demain.
refusal-nothing-to-share = Ce résultat n’est plus ton dernier. Lance `/daily` pour celui d’aujourd’hui.
refusal-already-shared = Tu as déjà partagé ce résultat dans ce salon.
refusal-shared-enough = Tu as partagé ce résultat dans { $limit } salons, le maximum.
refusal-unknown-date = Je ne reconnais pas cette date. Choisis une suggestion, ou écris l’année, le mois et le jour, comme { $example }.
refusal-puzzle-in-future = Cette énigme n’est pas encore sortie. Elles changent à minuit UTC : `/daily` ouvre celle du jour.
refusal-puzzle-still-open = L’énigme d’hier compte encore pour qui la termine : elle rouvrira { $when }. `/daily` ouvre celle du jour.

daily-digest = 🧩 **Énigme d’hier résolue par** { $solvers }
daily-button-open = Énigme
