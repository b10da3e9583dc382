teams-command = Garde jusqu’à { $limit } équipes sous un nom, et passe de l’une à l’autre
teams-command-save = Enregistre ton équipe actuelle sous un nom
teams-command-load = Reprends une équipe enregistrée
teams-command-delete = Supprime une équipe enregistrée. Ses Pokémon gardent leurs niveaux
teams-command-list = Tes équipes enregistrées
teams-option-name = Le nom de l’équipe
teams-option-ranked-save = Enregistre plutôt ton équipe classée
teams-option-ranked-load = En faire ton équipe classée ou non (par défaut : comme à l’enregistrement)

teams-title = 📋 Équipes enregistrées · { $count } sur { $limit }
teams-none = Tu n’en as pas encore. Choisis une équipe avec `/pick-team`, puis garde-la avec `/team save`.
teams-how-to-load = Reprends-en une avec `/team load`.
teams-ranked = classée
teams-kept = 💾 Équipe { $name } enregistrée : { $pokemon }.
teams-replace-question = L’équipe { $name } contient { $before }. La remplacer par { $after } ?
teams-replace-yes = Oui, la remplacer
teams-delete-question = Supprimer l’équipe { $name } ({ $pokemon }) ? Tes Pokémon gardent leurs niveaux.
teams-delete-yes = Oui, la supprimer
teams-keep = La garder
teams-changed = Tes équipes ont changé depuis ma question : rien n’a été fait. Relance la commande.
teams-count = Équipes enregistrées : { $count } sur { $limit }. Changes-en avec `/team load`.
teams-deleted = 🗑️ Équipe { $name } supprimée.
teams-loaded = { $ranked ->
    [yes] ✅ { $name } est maintenant ton équipe classée
   *[no] ✅ { $name } est maintenant ton équipe
  }
teams-left-out = ⚠️ La liste des Pokémon ou la taille des équipes a changé : il manque donc { $pokemon }.
teams-mend-first = Corrige-la et enregistre-la avec `/pick-team ranked:true` avant de la faire jouer.

help-team = `/team` tes équipes enregistrées

refusal-team-name = Un nom d’équipe fait de 1 à { $limit } caractères : rien n’a été enregistré. Essaies-en un autre.
refusal-teams-full = Tu as { $limit } équipes enregistrées, le maximum. Remplaces-en une, ou fais de la place avec `/team delete`.
refusal-no-team-to-save = { $ranked ->
    [yes] Tu n’as pas encore d’équipe classée à enregistrer. Choisis-en une avec `/pick-team ranked:true`.
   *[no] Tu n’as pas encore d’équipe à enregistrer. Choisis-en une avec `/pick-team`.
  }
refusal-no-saved-teams = Tu n’as pas encore d’équipe enregistrée. Garde l’actuelle avec `/team save`.
refusal-unknown-team = Tu n’as aucune équipe de ce nom : rien n’a changé. Essaie { $names }.
refusal-team-off-roster = Plus aucun Pokémon de l’équipe { $name } n’est dans la liste : rien n’a changé. Choisis une équipe avec `/pick-team`.
