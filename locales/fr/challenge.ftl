challenge-command = Défie un membre en combat Pokémon, ou lance un défi ouvert
challenge-option-opponent = Qui affronter (par défaut : la première personne qui accepte)
challenge-option-ranked = Un combat classé, au niveau 1, avec des équipes classées ou distribuées

challenge-title = ⚔️ { $ranked ->
    [yes] Défi classé
   *[no] Défi
  } · { $format }
challenge-risk-title = 🎲 Défi au Risk
challenge-call = { $mention }, { $challenger } te défie !
challenge-open-call = { $challenger } lance un défi ouvert ! La première personne à l’accepter joue.
challenge-risk-terms = Chaque camp choisit une armée à { $budget ->
    [one] { $budget } pièce
   *[other] { $budget } pièces
  }. Le sort désigne qui attaque en premier ; l’autre choisit ensuite, parmi plus d’offres.
challenge-risk-rated = Cette partie est classée.
challenge-risk-unrated = Cette partie n’est pas classée : seules celles à { $budget } pièces le sont.
challenge-instant = Combat instantané : les deux camps attaquent.
challenge-by-turns = Au tour par tour : chaque camp choisit en secret.
challenge-ranked-teams = Avec les équipes classées, au niveau 1. Compose d’abord la tienne avec `/pick-team ranked:true`, ou reçois-en une au hasard.
challenge-own-teams = Chaque camp joue l’équipe qu’il a quand le défi est accepté.
challenge-dealt-teams = Deux équipes de même force sont distribuées quand le défi est accepté. Il compte dans ton bilan, mais ne rapporte aucun niveau.
challenge-ranked-dealt-teams = Combat classé : deux équipes de même force sont distribuées quand le défi est accepté.
challenge-swapped-teams = Les mêmes équipes que la dernière fois, échangées. Le combat compte dans ton bilan, mais ne rapporte aucun niveau.
challenge-even-match = **Match équitable** distribue plutôt deux équipes de même force, en mode { $format }. Il ne rapporte aucun niveau.
challenge-favourite = ⚠️ Vu la taille de son équipe, ses niveaux et son Pokédex, { $favourite } gagnerait plus de 70 % du temps.
challenge-uneven = ⚠️ Vu la taille de son équipe, ses niveaux et son Pokédex, { $favourite } gagnerait plus de 70 % du temps. Pour jouer à armes égales, utilise `/challenge ranked:true`.
challenge-expires = Expire { $when }
challenge-button-accept = Accepter
challenge-button-even = Match équitable
challenge-button-decline = Refuser
challenge-button-cancel = Annuler

challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-cancelled = { $challenger } a annulé son défi à { $opponent }.
challenge-expired = Le défi lancé par { $challenger } à { $opponent } a expiré.
challenge-open-cancelled = { $challenger } a annulé son défi ouvert.
challenge-open-expired = Personne n’a relevé à temps le défi lancé par { $challenger }.
challenge-accepted-even = { $mention }, { $opponent } relève ton défi en match équitable !
challenge-accepted = { $mention }, { $opponent } relève ton défi !
challenge-link = [Aller à la partie]({ $link })

challenge-battle-title = { $ranked ->
    [yes] Combat classé
   *[no] Combat
  } · { $format }
challenge-dealt-battle-title = { $ranked ->
    [yes] Match équitable classé
   *[no] Match équitable
  } · { $format }
challenge-forfeit-cost = Ça compte comme une défaite.

refusal-challenge-self = Tu ne peux pas te défier toi-même. Choisis un autre membre, ou affronte l’ordinateur avec `/practice` ou `/risk`.
refusal-challenge-bot = Un bot ne peut pas accepter de défi. Choisis un membre, ou affronte l’ordinateur avec `/practice` ou `/risk`.
refusal-ranked-instant = Les combats classés se jouent au tour par tour, pour que les choix en décident. Retire `play` ou `ranked`.
refusal-challenge-gone = Ce défi n’existe plus : il a été refusé, annulé, ou il a expiré. Lances-en un autre avec `/challenge`.
refusal-challenge-expired = Ce défi a expiré. Lances-en un autre avec `/challenge`.
refusal-challenge-started = Ce défi a déjà été accepté. Le message montre où en est la partie.
refusal-challenge-taken = Quelqu’un a accepté ce défi avant toi. Lance le tien avec `/challenge`.
refusal-challenge-elsewhere = Un défi ouvert ne s’accepte que là où il a été lancé. Lances-en un ici avec `/challenge`.
refusal-own-challenge = C’est ton propre défi : quelqu’un d’autre doit l’accepter. Appuie sur **Annuler** pour le retirer.
refusal-only-challenger-cancels = Seule la personne qui a lancé le défi peut l’annuler. Appuie sur **Refuser** pour le décliner.
refusal-only-opponent-answers = C’est à { $who } de répondre à ce défi. Appuie sur **Annuler** pour le retirer.
refusal-your-challenges-full = Tu as trop de défis en attente. Annules-en un, ou laisse-les expirer.
refusal-their-challenges-full = { $who } a trop de défis en attente. Réessaie dans quelques minutes.
refusal-opponent-gone = Le bot n’a plus trace de cet adversaire. Lance un autre combat avec `/challenge` ou `/practice`.
refusal-rematch-elsewhere = Ton adversaire risque de ne pas voir la revanche ici. Lance ton défi là où vous avez joué.
refusal-rematch-pending = Un défi entre vous deux attend déjà une réponse. Réponds-y ou annule-le ; `/battle resume` le réaffiche.
