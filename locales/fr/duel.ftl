duel-play = scellé (sealed) : sans être en ligne ensemble
duel-title = { $ranked ->
    [yes] Duel scellé classé
   *[no] Duel scellé
  }
duel-against = Contre { $opponent }
duel-against-anyone = Contre qui scellera ensuite
duel-terms = { $challenger } a scellé une file de { $size }. Appuie sur **Choisir** pour former la tienne avec les dix mêmes Pokémon : une minute suffit, et le résultat tombe aussitôt.
duel-stakes = { $ranked ->
    [yes] Il compte pour la cote et ne rapporte aucun niveau.
   *[no] Il compte dans ton bilan et ne rapporte aucun niveau.
  }
duel-open-call = { $challenger } défie tout le monde ! La première personne à sceller une file joue.
duel-score = Score : { $first } { $firstWins }–{ $secondWins } { $second }
duel-button-pick = Choisir
duel-button-send = Envoyer en duel scellé
duel-send-hint = Un duel scellé attend deux jours : personne n’a besoin d’être en ligne.
duel-played = { $opponent } a répondu à { $challenger }, et le duel a été joué.
duel-answered = { $mention }, { $opponent } a répondu à ton duel scellé !
duel-reminder = { $mention }, { $challenger } t’attend pour un duel scellé. Il expire { $when }.
duel-open-reminder = { $challenger } attend toujours une réponse à son duel scellé, ouvert à tout le monde. Il expire { $when }.
duel-resume-yours = Duel scellé, à toi de jouer
duel-resume-theirs = Duel scellé, encore sans réponse
duel-help = `/challenge play:sealed` quelqu’un qui n’est pas en ligne

refusal-duel-options = Un duel scellé se joue toujours en Rotation, avec des files prises parmi ses dix Pokémon. Retire `mode`, `criterion` et `teams`.
refusal-duel-sealed = Tu as déjà scellé ta file, et elle ne peut plus changer. `/battle resume` affiche le duel, où **Annuler** le retire.
refusal-duel-played = Ce duel a déjà été joué. Le résultat est dans `/battle history`.
refusal-duel-taken = Quelqu’un d’autre a scellé avant toi, et ce duel a donc été joué. Lance le tien avec `/challenge play:sealed`.
refusal-duel-not-yours = Ce duel est pour { $who }. Lance le tien avec `/challenge play:sealed`.
refusal-duel-waiting = Ton dernier duel scellé attend encore { $who }. `/battle resume` l’affiche à nouveau.
refusal-duel-open-waiting = Tu as déjà un duel scellé ouvert ici. `/battle resume` l’affiche à nouveau.
refusal-duel-not-your-challenge = Seule la personne qui a lancé ce défi peut le renvoyer. Envoie le tien avec `/challenge play:sealed`.
refusal-duel-untold = Je ne peux pas prévenir { $who } d’ici, alors fais-le toi-même. Le résultat est dans son `/battle history`, et **Choisir** sur le défi l’affiche aussi.

duel-digest = ⚔️ **En attente d’un duel :** { $players }
duel-button-open = Duel
