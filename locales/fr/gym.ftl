### /gym

gym-command = Les trois arènes du serveur : vois qui les tient, et prends-en une
help-gym = `/gym` prends une arène, et garde-la
gym-gyms = Arènes
gym-mode = { $mode ->
    [set] Fixe
    [rotate] Rotation
   *[optimise] Tri
  }
gym-name = { $mode ->
    [set] Arène Fixe
    [rotate] Arène Rotation
   *[optimise] Arène Tri
  }
gym-held = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } · { $defences ->
    [one] { $defences } défense
   *[other] { $defences } défenses
  }
gym-footer = Bats l’équipe d’une arène pour la prendre. Un essai par arène et par jour.
gym-alt = { $gym } : { $team }.

gym-holder = Tenue par { $holder } (dans le désordre) :
gym-your-team = Ton équipe · { $spent }/{ $budget } pts
gym-suggested = Suggestions
gym-no-suggestions = Pour faire mieux, retire un Pokémon et vois qui le remplace.
gym-in-place-of = pour { $pokemon }
gym-few-types = Tu as moins de types qu’en face : tu frappes moins fort.
gym-stakes = **Combattre** est ton seul essai du jour, et rend cette équipe publique. Si elle gagne, elle tient l’arène.
gym-gives-up = Ton { $gym } revient alors à l’ordinateur.
gym-menu-add = Ajouter un Pokémon, les meilleurs d’abord
gym-button-fight = Combattre
gym-button-order = Ordre
gym-button-done = Terminé

gym-order-rule = { $mode ->
    [set] Le premier combat jusqu’au K.O., puis le suivant.
    [rotate] Ils se relaient, en commençant par le premier.
   *[optimise] Celui qui a le moins de PV combat d’abord : l’ordre ne fait que départager.
  }
gym-order-saved = **Ton ordre :** { $order }
gym-order-new = **Une fois enregistré :** { $order }
gym-own-footer = Un Replay montre l’ordre qui a combattu : change-le quand tu veux. Tu perds l’arène après { $days } jours sans jouer ici.

gym-taken = 🏟️ { $challenger } prend l’arène à { $holder } !
gym-defended = { $drawn ->
    [yes] 🛡️ { $challenger } fait match nul : { $holder } garde l’arène. Défenses : { $defences }.
   *[no] 🛡️ { $holder } garde l’arène face à { $challenger }. Défenses : { $defences }.
  }
gym-lost = { $mention }, tu as perdu l’{ $gym }.
gym-won = L’arène est à toi. Le Replay montre ton ordre : pense à le changer.
gym-not-won = L’arène a tenu. Tu pourras réessayer après minuit UTC, et le Replay montre l’ordre adverse.

gym-digest = 🏟️ **Arènes :** { $holders }
gym-digest-season = 🏟️ **Arènes, { $month } :** { $podium }

ladder-option-game-gyms = arènes (gyms)
gym-ladder-way-in = Prends une arène avec `/gym` pour y entrer.
gym-ladder-note = À jours égaux, les défenses départagent. Une médaille demande un jour entier.

refusal-gym-tried = Tu as déjà tenté cette arène aujourd’hui. Tu auras un autre essai à minuit UTC.
refusal-gym-changed = L’arène a changé de mains pendant ton choix. Les repères visent la nouvelle équipe, et tu gardes ton essai.
refusal-gym-not-yours = Tu ne tiens plus cette arène. Vois qui la tient avec `/gym`.
refusal-gym-outdated = La liste des Pokémon a changé depuis le début de ton choix. Recommence avec `/gym` : tu gardes ton essai.
