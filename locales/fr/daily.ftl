daily-command = L’énigme de combat du jour, la même pour tout le monde

daily-title = Énigme du { $date }
daily-goal = Toujours attaquer fait perdre. Trouve la solution !
daily-pattern = Ton adversaire répète **{ $moves }** dès le tour 1.
daily-always-attacks = Ton adversaire **attaque toujours**.
daily-no-clock = Pas de chrono, et essais illimités.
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
refusal-no-puzzle = Le pack de données de ce bot n’a donné aucune énigme valable aujourd’hui. Essaie `/practice`, et reviens demain.
refusal-nothing-to-share = Ce résultat n’est plus ton dernier. Lance `/daily` pour celui d’aujourd’hui.
refusal-already-shared = Tu as déjà partagé ce résultat dans ce salon.
