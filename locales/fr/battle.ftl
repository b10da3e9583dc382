battle-turn = Tour { $turn }
battle-how-to-play = **Attaque** frappe. **Spécial** réordonne ta file.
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
    [late] { $player } a trop tardé et passe en Auto
   *[choosing] { $player } choisit…
  }
battle-deadline = Auto attaquera pour toi { $when }
battle-void-deadline = Joue ou choisis Auto, sinon annulation { $when }
battle-borrowed-team = L’ordinateur joue l’équipe de { $rival }.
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
recap-hit = { $pokemon } inflige { $damage }
recap-special = { $pokemon } utilise Spécial
recap-tired = chacun perd 1 PV
recap-fainted = { $pokemon } est K.O.
recap-levelled = { $pokemon } monte au N. { $level }
recap-evolved = { $pokemon } évolue en { $form }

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

details-button = Détails
details-title = 🔎 Détails · { $battle }
details-side = { $player } · Pokédex { $percent } %
details-last-turn = Tour { $turn }
details-coming-turn = Prochain tour
details-knockouts = K.O.
details-blow = { $mark } Si les deux attaquent, { $attacker } inflige **{ $damage }**.
details-free-blow = { $mark } Si tu attaques, { $attacker } inflige **{ $damage }**.
details-special = { $mark } Avec Spécial, la file serait : { $line }.
details-special-idle = { $mark } Spécial ne déplacerait personne.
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
