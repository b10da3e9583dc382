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
lesson-types-brief = L’Eau bat le Feu, le Feu bat la Plante, la Plante bat l’Eau. Ta file part mal : appuie sur **Spécial** au tour 1, puis sur **Attaque** jusqu’au bout.
lesson-types-won = Ici, un coup neutre retire 12 PV. Le bon type le double à 24, le mauvais le réduit à 6. `/dex` montre les affinités de chaque Pokémon.
lesson-types-lost = Les types ont décidé. Appuie sur **Spécial** au tour 1 pour placer { $bulbasaur } face à { $psyduck }, puis sur **Attaque** jusqu’au bout.

lesson-special-name = Anticiper
lesson-special-brief = En **Rotation**, un Pokémon passe derrière après son tour. **Spécial** sacrifie un coup pour changer qui affronte qui. À chaque tour, prends le choix marqué ⭐ plus bas.
lesson-special-won = L’⭐ marque le meilleur bilan de K.O. sur trois tours, et **Détails** montre qui affronterait qui. Elle ne voit pas plus loin : réfléchir paie encore.
lesson-special-lost = Tout est dans le timing. Suis l’⭐ : appuie sur **Spécial** au tour 2, et sur **Attaque** à tous les autres.

lesson-evolution-name = Évolution
lesson-evolution-brief = Un K.O. rapporte un niveau, et évoluer augmente les stats de moitié. Laisse { $rattata } à { $magikarp } : appuie sur **Spécial** au tour 1, puis sur **Attaque** jusqu’au bout.
lesson-evolution-won = Un K.O. facile, et { $magikarp } a gagné le combat. Avec ta propre équipe, les niveaux restent d’un combat à l’autre.
lesson-evolution-lost = Il te fallait un { $magikarp } évolué pour le dernier adversaire. Appuie sur **Spécial** au tour 1, puis sur **Attaque** jusqu’au bout : il tombera sur { $rattata }.

lesson-auto-name = Passer et Auto
lesson-auto-brief = En **Fixe**, un Pokémon reste tant qu’il tient debout. Appuie sur **Passer**, qui attaque tant que l’⭐ ne bouge pas, puis sur **Spécial**, puis sur **Auto**, qui attaque jusqu’au bout.
lesson-auto-won = **Passer** s’arrête quand Spécial est bien meilleur. Tu connais maintenant **Rotation** et **Fixe** ; en **Tri**, une stat au choix ordonne la file.
lesson-auto-lost = { $bulbasaur } bat l’Eau, mais contre le Feu il faut { $squirtle }. Appuie sur **Passer**, puis sur **Spécial**, puis sur **Auto**.
