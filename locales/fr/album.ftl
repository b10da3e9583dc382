album-command = L’album des Pokémon capturés d’un Dresseur
help-album = `/album` tes Pokémon capturés
album-button = Mon album
album-title = 📖 Album de { $name } · { $filled } sur { $all }
album-empty = Aucune capture pour l’instant. Une victoire en `/practice` est un bon début.
album-complete = 🏆 L’album est complet !
album-to-catch = **{ $count } à capturer :** { $pokemon }
album-to-evolve = **{ $count } à faire évoluer :** { $pokemon }
album-how = Bats l’équipe de l’ordinateur ou une équipe distribuée, puis appuie sur **{ offer-catch }**. Pour ses évolutions, mets une espèce capturée dans ton équipe.
album-elsewhere = Conservés d’une ancienne liste : { $count }

offer-catch = Capturer
catch-title = 📖 Ton album · { $filled } sur { $all }
catch-choose = Ils manquent à ton album. Lequel captures-tu ?
catch-nothing-new = Cette équipe n’a plus rien pour ton album.
catch-left = { $count ->
    [one] Encore { $count } capture aujourd’hui.
   *[other] Encore { $count } captures aujourd’hui.
  }
catch-none-left = C’est tout pour aujourd’hui. Prochaines captures { $when }.
catch-plain = Tu as capturé { $pokemon } !
catch-shiny = ✨ Tu as capturé un { $pokemon } chromatique ! Il le sera dans toutes tes équipes.
catch-spare = ✨ Tu as capturé un { $pokemon } chromatique ! Le tien l’était déjà : choisis-en un autre dans `/badges`.
catch-evolves = Mets-le dans ton équipe avec `/pick-team` et fais-le évoluer pour ajouter { $forms }.

alt-album = Une page d’album : { $filled } de ses { $all } Pokémon sont en couleur, les autres en ombres.
alt-catch = { $pokemon }, dans un pré.

refusal-not-your-catch = Seul le vainqueur de ce combat peut y faire une capture. Gagne le tien, par exemple en `/practice`.
refusal-already-caught = Ce Pokémon est déjà dans ton `/album` : aucune capture n’a été utilisée.
refusal-catch-species-gone = Ce Pokémon n’est plus dans la liste : aucune capture n’a été utilisée. Choisis-en un autre.
refusal-no-catches-left = Tu as fait tes { $limit } captures du jour. Les prochaines arrivent à minuit UTC.
