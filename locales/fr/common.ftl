choice-attack = Attaque
choice-special = Spécial
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile

format-name = { $mode ->
    [set] Fixe
    [rotate] Rotation
   *[optimise] Tri par { $criterion ->
        [level] niveau
       *[hp] PV
        [attack] Attaque
        [defence] Défense
        [speed] Vitesse
      }
  }
format-rule-set = Un Pokémon reste tant qu’il tient debout. Spécial inverse la moitié avant de ta file.
format-rule-rotate = Un Pokémon passe en fin de file après chaque tour. Spécial inverse ensuite la moitié arrière de ta file.
format-rule-optimise = Le plus faible en { $criterion ->
    [level] niveau
   *[hp] PV
    [attack] Attaque
    [defence] Défense
    [speed] Vitesse
  } combat d’abord, jusqu’à ce que Spécial inverse l’ordre.

stat-level = N. { $level }
stat-hp = { $hp } PV
stat-hp-of = { $hp }/{ $max } PV
stat-line = Atq { $attack } · Déf { $defence } · Vit { $speed }
stat-price = { $points } pts
stat-experience = { $experience } Exp.

lead-in = { $name } :
page-of = Page { $page } sur { $pages }
button-first = Début
button-previous = Précédent
button-next = Suivant
button-last = Fin
button-rematch = Revanche
button-log = Journal

nothing-changed = D’accord : rien n’a changé.
answered-in-private = Réponse envoyée en privé.

result-heading = Résultat
result-forfeit = 🏆 { $winner } gagne : { $loser } a abandonné.
result-void = ⏰ Partie annulée : les deux camps ont dépassé le temps. Personne ne gagne, et rien n’est compté.
result-void-tournament = Pour le tournoi, c’est comme si personne n’était venu.
result-rating = { $player } : cote { $before } → **{ $after }** ({ $notes })
result-notes = { $notes } ; { $note }
result-provisional = provisoire
result-reduced-repeat = les victoires répétées sur un même adversaire comptent moins
result-reduced-token = battre une équipe à moins de la moitié du budget ne rapporte rien
result-reduced-forfeit = un abandon ne rapporte rien s’il est précoce, répété, ou vient de quelqu’un sans autre adversaire classé
