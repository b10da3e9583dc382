battle-turn = Tour { $turn }
battle-how-to-play = **Attaque** frappe. **Spécial** réordonne ta file.
battle-how-skip-plays = **Passer** attaque jusqu’à ce que Spécial soit bien meilleur.
battle-how-auto-plays = { $alone ->
    [yes] **Auto** attaque à chaque tour, jusqu’au bout.
   *[no] **Auto** attaque pour toi, jusqu’à ton prochain choix.
  }
battle-all-fainted = Tous les Pokémon sont K.O.
battle-waiting = { $count ->
    [0] le dernier
   *[other] encore { $count }
  }
battle-in-line = File : { $waiting }
battle-status = { $status ->
    [chosen] { $player } a choisi ✅
    [auto] { $player } est en Auto
    [skipping] { $player } passe des tours
    [late] { $player } a trop tardé et passe en Auto
   *[choosing] { $player } choisit…
  }
battle-deadline = Auto attaquera pour toi { $when }
battle-void-deadline = Joue ou choisis Auto, sinon annulation { $when }
battle-borrowed-team = L’ordinateur joue l’équipe de { $rival }.
battle-button-skip = Passer
battle-button-auto = Auto
battle-button-forfeit = Abandonner
battle-button-review = Analyse
battle-button-replay = Replay
battle-button-retry = Rejouer d’ici

battle-won = 🏆 { $winner } gagne en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  } !
battle-drawn = 🤝 **Match nul** après { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  }.
battle-timed-out = { $count ->
    [one] ⏰ { $players } a dépassé le temps : Auto a attaqué à sa place.
   *[other] ⏰ { $players } ont dépassé le temps : Auto a attaqué à leur place.
  }
battle-standing = { $count } sur { $size } debout

recap-deeds = Tour passé : { $deeds }
recap-hit = { $pokemon } inflige { $damage } à { $foe }
recap-switched = { $pokemon } remplace { $withdrew } (Spécial)
recap-stayed = { $pokemon } utilise Spécial et reste
recap-tired = chacun perd 1 PV
recap-fainted = { $pokemon } est K.O.
recap-levelled = { $pokemon } monte au N. { $level }
recap-evolved = { $pokemon } évolue en { $form }
recap-skipped = ⏩ Tours { $from }–{ $to } : { $losses }
recap-lost = { $mark } perd { $fallen }
recap-none-lost = aucun K.O.

forecast-heading = **Si les deux attaquent**
forecast-heading-known = { $choice ->
   *[attack] En face : **Attaque**. Si tu attaques :
    [special] En face : **Spécial**. Si tu attaques :
  }
forecast-free-blow = { $pokemon } inflige **{ $damage }** à { $foe }
forecast-blow = { $timing ->
   *[first] { $pokemon } inflige d’abord **{ $damage }**
    [second] { $pokemon } inflige ensuite **{ $damage }**
    [together] { $pokemon } inflige **{ $damage }** en même temps
  }
forecast-knockout = 💥 K.O.
forecast-worn-out = 💥 l’épuise
forecast-relief = **Spécial** envoie { $fighters }
forecast-no-relief = **Spécial** n’envoie personne d’autre
outlook-heading = **{ $turns } prochains tours** si l’adversaire attaque : 💥 ses pertes, 💀 les tiennes
outlook-ending = { $ending ->
    [win] gagne 🏆
    [draw] fait nul
   *[loss] perd
  }
outlook-pairing = { $own } contre { $foe }

details-button = Détails
details-title = 🔎 Détails · { $battle }
details-side = { $player } · Pokédex { $percent } %
details-last-turn = Tour { $turn }
details-coming-turn = Prochain tour
details-outlook = { $mark } { $turns } prochains tours, si l’adversaire attaque
details-knockouts = K.O.
details-blow = { $mark } Si les deux attaquent, { $attacker } inflige **{ $damage }**.
details-free-blow = { $mark } Si tu attaques, { $attacker } inflige **{ $damage }**.
details-special = { $mark } Avec Spécial, la file serait : { $line }.
details-special-idle = { $mark } Spécial ne déplacerait personne.
details-skip = L’⭐ marque le meilleur bilan de K.O. Passer attaque jusqu’à ce que Spécial l’ait et garde l’avantage un tour de plus, ou retarde ta défaite.
details-auto = Auto attaque pour toi à chaque tour, jusqu’à ce que tu appuies sur Attaque ou Spécial. S’il n’y a personne à attendre, il termine le combat d’un coup.

forfeit-question = Abandonner ce combat ?
forfeit-is-free = Ton bilan ne change pas.
forfeit-yes = Oui, abandonner
forfeit-no = Continuer
forfeit-done = Tu as abandonné le combat.

log-title = 📜 Journal · { $battle }
log-players = { $red } contre { $blue }
replay-title = 🎞️ Replay · { $battle }
replay-line-up = Les équipes se mettent en place.
replay-before = Avant le tour 1 sur { $turns }
replay-after = Après le tour { $turn } sur { $turns }

refusal-already-skipping = Tu passes déjà des tours. Appuie sur **Attaque** ou **Spécial** pour reprendre la main.
refusal-no-skip = Ce combat ne permet pas de **Passer**. Appuie sur **Attaque** ou **Spécial**.
