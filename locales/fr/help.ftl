help-command = Comment jouer, en un écran

help-page-start = Débuter
help-page-rules = Règles
help-page-alone = En solo
help-page-friends = Entre amis
help-page-trainer = Ton profil
help-page-settings = Réglages

help-title = 🌿 Comment jouer à Tallgrass
help-start = Tape `/practice` et le combat commence, même sans équipe.
help-challenge-first = Ensuite, défie tes amis avec `/challenge`. S’ils sont hors ligne, ajoute `play:sealed`.
help-daily-first = Reviens chaque jour pour l’énigme de `/daily`.

help-turn-choices = Chaque camp choisit en secret **Attaque**, ou **Spécial** pour réordonner sa file. Le Pokémon le plus rapide frappe en premier. **Auto** attaque pour toi à chaque tour.
help-turn-damage = Les dégâts montent avec l’Attaque, l’avantage de type et ton **Pokédex** (les types que tu as vus). Un K.O. rapporte un niveau, et une évolution s’il y en a une. La dernière équipe debout gagne.
help-set = **Fixe** · { format-rule-set }
help-rotate = **Rotation** · { format-rule-rotate }
help-optimise = **Tri** · Le plus faible dans la stat choisie combat d’abord, jusqu’à ce que Spécial inverse l’ordre.
help-footer = Projet de fans non officiel. Pokémon appartient à Nintendo, Creatures et GAME FREAK.

help-pick-team = `/pick-team` jusqu’à { $limit } Pokémon
help-challenge = `/challenge` un défi amical ou classé
help-practice = `/practice` contre l’ordinateur
help-dealt = Ajoute `teams:dealt` pour un match équitable
help-tower = `/tower climb` étage après étage
help-risk = `/risk` armées au hasard et dés
help-daily = `/daily` une énigme pour tout le monde

help-trainer = `/trainer` équipe et bilan
help-badges = `/badges` badges et chromatiques
help-dex = `/dex` stats et affinités
help-ladder = `/ladder` classements du serveur
help-battle = `/battle` parties en cours et passées
help-privacy = `/privacy` tes données
help-settings = `/settings` pour gérer le serveur
