lesson-command = Apprends à jouer, en cinq combats d’une minute
help-learn = Tu débutes ? `/learn` t’apprend le jeu en cinq petits combats.
lesson-invitation = Tu débutes ? `/learn` t’apprend tout en cinq minutes.
character-teacher = Prof

lesson-title = Leçon { $number }/{ $count } : { $name }
lesson-button-restart = Recommencer
lesson-button-again = Réessayer
lesson-button-next = Leçon suivante
lesson-button-practice = Affronter l’ordinateur
lesson-all-done = 🎓 Tu as réussi toutes les leçons
lesson-what-next = Essaie maintenant `/practice`, ou défie quelqu’un avec `/challenge`.
lesson-repeat = Appuie sur un numéro pour rejouer une leçon.

lesson-attack-name = Vitesse et PV
lesson-attack-brief = À 0 PV, un Pokémon est K.O. Le plus rapide frappe en premier, et c’est ton { $eevee } : appuie sur **Attaque** à chaque tour.
lesson-attack-won = Il fallait trois coups à chacun, et ta Vitesse a fait la différence. Un tour sans K.O. coûte aussi 1 PV à chacun.
lesson-attack-lost = **Spécial** t’a coûté un coup, et { $rattata } a porté son troisième avant toi. Sans personne à envoyer, attaque toujours.

lesson-types-name = Types
lesson-types-brief = L’Eau bat le Feu, le Feu bat la Plante, la Plante bat l’Eau. Ta file part mal : appuie une fois sur **Spécial**, puis sur **Attaque**.
lesson-types-won = Le bon type double les dégâts, le mauvais les divise par deux. `/dex` montre les affinités de chaque Pokémon.
lesson-types-lost = Tes Pokémon sont tombés sur les types qui les battent. Un **Spécial** au tour 1 place { $bulbasaur } face à { $psyduck }, et le reste suit.

lesson-special-name = La file
lesson-special-brief = Après chaque tour, ton Pokémon passe en fin de file. **Spécial** saute au suivant, mais sans frapper. Garde-le pour quand { $charmander } affronte { $psyduck }.
lesson-special-won = Tu as attaqué avec l’avantage, et évité le mauvais duel. La prévision t’avertit d’un K.O. avant ton choix.
lesson-special-lost = Tout est dans le timing. Laisse { $squirtle } mettre son adversaire K.O., appuie sur **Spécial** au tour 2 pour épargner { $charmander }, puis attaque.

lesson-evolution-name = Évolution
lesson-evolution-brief = Un K.O. rapporte un niveau, et évoluer ajoute 50 % aux stats. Seul { $magikarp } peut évoluer : utilise **Spécial** une fois pour lui laisser { $rattata }.
lesson-evolution-won = Un K.O. facile, et { $magikarp } a gagné le combat. Avec ta propre équipe, les niveaux restent d’un combat à l’autre.
lesson-evolution-lost = Il te fallait un { $magikarp } évolué pour le dernier adversaire. Appuie sur **Spécial** au tour 1, puis attaque : il tombera sur { $rattata }.

lesson-auto-name = Auto et modes
lesson-auto-brief = En mode **Fixe**, un Pokémon reste tant qu’il tient debout. **Auto** attaque jusqu’au bout, sans jamais utiliser Spécial : envoie d’abord { $squirtle }.
lesson-auto-won = Auto sert quand il n’y a plus à réfléchir. Tu connais maintenant **Rotation** et **Fixe** ; en **Tri**, une stat au choix ordonne la file.
lesson-auto-lost = { $bulbasaur } est resté face au Feu, et son K.O. a fait évoluer l’adversaire. Appuie une fois sur **Spécial** pour envoyer { $squirtle }, puis sur **Auto**.
