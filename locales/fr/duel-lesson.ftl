duel-lesson-button = Découvrir les duels scellés
duel-lesson-title = Leçon : Duels scellés
duel-lesson-brief = Touche les cinq qui ont le plus de 🟩, puis **Sceller**.
duel-lesson-won = Gagné ! Les marques en disent plus que les prix. Contre quelqu’un, devine ses cinq choix, et cherche les 🟩 dans ces colonnes.
duel-lesson-lost = Cette file n’a pas gagné. Le plus cher n’est pas toujours le meilleur : compte les 🟩 de chaque ligne, et prends les cinq meilleurs.
duel-lesson-next = Lance un duel avec `/challenge play:sealed`. Ton adversaire a deux jours pour répondre.
