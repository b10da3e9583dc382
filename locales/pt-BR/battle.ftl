battle-turn = Turno { $turn }
battle-how-to-play = **Atacar** golpeia. **Especial** só reordena sua fila.
battle-how-skip-plays = **Pular** ataca até Especial ser claramente melhor.
battle-how-auto-plays = { $alone ->
    [yes] **Auto** ataca todo turno, até o fim.
   *[no] **Auto** ataca por você até sua próxima escolha.
  }
battle-all-fainted = Todos os Pokémon desmaiaram.
battle-waiting = { $count ->
    [0] o último
   *[other] mais { $count }
  }
battle-in-line = Na fila: { $waiting }
battle-status = { $status ->
    [chosen] { $player } já escolheu ✅
    [auto] { $player } está no Auto
    [skipping] { $player } está pulando
    [late] { $player } ficou sem tempo e está no Auto
   *[choosing] { $player } escolhendo…
  }
battle-deadline = O Auto ataca por você { $when }
battle-void-deadline = Jogue ou use o Auto, ou será anulada { $when }
battle-borrowed-team = A CPU usa a equipe de { $rival }.
battle-button-skip = Pular
battle-button-auto = Auto
battle-button-forfeit = Desistir
battle-button-review = Análise
battle-button-replay = Replay
battle-button-retry = Tentar daqui

battle-won = 🏆 { $winner } vence em { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }!
battle-drawn = 🤝 Deu **empate** após { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }.
battle-timed-out = { $count ->
    [one] ⏰ { $players } ficou sem tempo, e o Auto atacou em seu lugar.
   *[other] ⏰ { $players } ficaram sem tempo, e o Auto atacou pelos dois lados.
  }
battle-standing = { $count } de { $size } em pé

recap-deeds = Antes: { $deeds }
recap-hit = { $pokemon } tirou { $damage } de { $foe }
recap-switched = { $pokemon } substituiu { $withdrew } (Especial)
recap-stayed = { $pokemon } usou Especial e ficou
recap-tired = ambos perderam 1 PS
recap-fainted = { $pokemon } desmaiou
recap-levelled = { $pokemon } subiu ao Nv. { $level }
recap-evolved = { $pokemon } evoluiu para { $form }
recap-skipped = ⏩ Turnos { $from }–{ $to }: { $losses }
recap-lost = { $mark } perdeu { $fallen }
recap-none-lost = ninguém desmaiou

forecast-heading = **Se os dois atacarem**
forecast-heading-known = { $choice ->
   *[attack] O rival vai **Atacar**. Se você atacar:
    [special] O rival usa **Especial**. Se você atacar:
  }
forecast-free-blow = { $pokemon } tira **{ $damage }** de { $foe }
forecast-blow = { $timing ->
   *[first] { $pokemon } bate antes: **{ $damage }**
    [second] { $pokemon } revida: **{ $damage }**
    [together] { $pokemon } bate junto: **{ $damage }**
  }
forecast-knockout = 💥 KO
forecast-worn-out = 💥 esgota o rival
forecast-relief = **Especial** traz { $fighters }
forecast-no-relief = **Especial** não traz ninguém novo
outlook-heading = **Próximos { $turns } turnos** se o rival atacar: 💥 baixas dele, 💀 as suas
outlook-ending = { $ending ->
    [win] vence 🏆
    [draw] empata
   *[loss] perde
  }
outlook-pairing = { $own } contra { $foe }

details-button = Detalhes
details-title = 🔎 Detalhes · { $battle }
details-side = { $player } · Pokédex { $percent }%
details-last-turn = Turno { $turn }
details-coming-turn = Próximo turno
details-outlook = { $mark } Próximos { $turns } turnos, se o rival atacar
details-knockouts = Nocautes
details-blow = { $mark } Se os dois atacarem, { $attacker } causa **{ $damage }** de dano.
details-free-blow = { $mark } Se você atacar, { $attacker } causa **{ $damage }** de dano.
details-special = { $mark } Especial deixaria a fila assim: { $line }.
details-special-idle = { $mark } Especial não moveria ninguém.
details-skip = A ⭐ marca o melhor saldo de nocautes. Pular ataca até Especial ficar com ela e seguir à frente um turno depois, ou adiar sua derrota.
details-auto = O Auto ataca por você todo turno, até você apertar Atacar ou Especial. Se não há por quem esperar, ele resolve a batalha na hora.

forfeit-question = Desistir desta batalha?
forfeit-is-free = Seu histórico não muda.
forfeit-yes = Sim, desistir
forfeit-no = Continuar jogando
forfeit-done = Você desistiu da batalha.

log-title = 📜 Registro · { $battle }
log-players = { $red } contra { $blue }
replay-title = 🎞️ Replay · { $battle }
replay-line-up = As equipes entram em campo.
replay-before = Antes do turno 1 de { $turns }
replay-after = Após o turno { $turn } de { $turns }

refusal-already-skipping = Você já está pulando turnos. Aperte **Atacar** ou **Especial** para retomar o controle.
refusal-no-skip = Nesta batalha não dá para **Pular**. Aperte **Atacar** ou **Especial**.
