battle-turn = Turno { $turn }
battle-how-to-play = **Atacar** golpea. **Especial** solo reordena tu fila.
battle-how-skip-plays = **Saltar** ataca hasta que Especial sea claramente mejor.
battle-how-auto-plays = { $alone ->
    [yes] **Auto** ataca cada turno, hasta el final.
   *[no] **Auto** ataca por ti hasta que vuelvas a elegir.
  }
battle-all-fainted = Todos los Pokémon se debilitaron.
battle-waiting = { $count ->
    [0] el último
   *[other] { $count } más
  }
battle-in-line = En fila: { $waiting }
battle-status = { $status ->
    [chosen] { $player } ya eligió ✅
    [auto] { $player } está en Auto
    [skipping] { $player } salta turnos
    [late] { $player } agotó su tiempo y está en Auto
   *[choosing] { $player } eligiendo…
  }
battle-deadline = Auto atacará por ti { $when }
battle-void-deadline = Juega o pulsa Auto, o se anulará { $when }
battle-borrowed-team = La CPU usa el equipo de { $rival }.
battle-button-skip = Saltar
battle-button-auto = Auto
battle-button-forfeit = Rendirse
battle-button-review = Análisis
battle-button-replay = Repetición
battle-button-retry = Reintentar aquí

battle-won = 🏆 ¡{ $winner } gana en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }!
battle-drawn = 🤝 **Empate** tras { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }.
battle-timed-out = { $count ->
    [one] ⏰ { $players } agotó su tiempo y Auto atacó en su lugar.
   *[other] ⏰ { $players } agotaron su tiempo y Auto atacó en su lugar.
  }
battle-standing = { $count } de { $size } en pie

recap-deeds = Antes: { $deeds }
recap-hit = { $pokemon } quitó { $damage } a { $foe }
recap-switched = { $pokemon } entró por { $withdrew } (Especial)
recap-stayed = { $pokemon } usó Especial y se quedó
recap-tired = ambos perdieron 1 PS
recap-fainted = { $pokemon } se debilitó
recap-levelled = { $pokemon } subió a Nv. { $level }
recap-evolved = { $pokemon } evolucionó a { $form }
recap-skipped = ⏩ Turnos { $from }–{ $to }: { $losses }
recap-lost = { $mark } perdió a { $fallen }
recap-none-lost = nadie se debilitó

forecast-heading = **Si ambos atacan**
forecast-heading-known = { $choice ->
   *[attack] El rival va a **Atacar**. Si tú también:
    [special] El rival usa **Especial**. Si atacas:
  }
forecast-free-blow = { $pokemon } quita **{ $damage }** a { $foe }
forecast-blow = { $timing ->
   *[first] { $pokemon } pega primero: **{ $damage }**
    [second] { $pokemon } responde: **{ $damage }**
    [together] { $pokemon } pega a la vez: **{ $damage }**
  }
forecast-knockout = 💥 KO
forecast-worn-out = 💥 lo agota
forecast-relief = **Especial** saca a { $fighters }
forecast-no-relief = **Especial** no saca a nadie nuevo
outlook-heading = **Próximos { $turns } turnos** si el rival ataca: 💥 sus bajas, 💀 las tuyas
outlook-ending = { $ending ->
    [win] gana 🏆
    [draw] empata
   *[loss] pierde
  }
outlook-pairing = { $own } contra { $foe }

details-button = Detalles
details-title = 🔎 Detalles · { $battle }
details-side = { $player } · Pokédex { $percent }%
details-last-turn = Turno { $turn }
details-coming-turn = Próximo turno
details-outlook = { $mark } Próximos { $turns } turnos, si el rival ataca
details-knockouts = Debilitados
details-blow = { $mark } Si ambos atacan, { $attacker } hace **{ $damage }** de daño.
details-free-blow = { $mark } Si atacas, { $attacker } hace **{ $damage }** de daño.
details-special = { $mark } Especial dejaría la fila así: { $line }.
details-special-idle = { $mark } Especial no movería a nadie.
details-skip = La ⭐ marca el mejor balance de KO. Saltar ataca hasta que Especial la tenga y siga por delante un turno después, o aplace tu derrota.
details-auto = Auto ataca por ti cada turno, hasta que pulses Atacar o Especial. Si no hay a quién esperar, resuelve el combate al instante.

forfeit-question = ¿Quieres rendirte?
forfeit-is-free = Tu historial no cambia.
forfeit-yes = Sí, me rindo
forfeit-no = Seguir jugando
forfeit-done = Te rendiste.

log-title = 📜 Registro · { $battle }
log-players = { $red } contra { $blue }
replay-title = 🎞️ Repetición · { $battle }
replay-line-up = Los equipos toman posiciones.
replay-before = Antes del turno 1 de { $turns }
replay-after = Tras el turno { $turn } de { $turns }

refusal-already-skipping = Ya estás saltando turnos. Pulsa **Atacar** o **Especial** para retomar el control.
refusal-no-skip = En este combate no se puede **Saltar**. Pulsa **Atacar** o **Especial**.
