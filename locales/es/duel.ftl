duel-play = sellado (sealed): sin coincidir en línea
duel-title = { $ranked ->
    [yes] Duelo sellado clasificatorio
   *[no] Duelo sellado
  }
duel-against = Contra { $opponent }
duel-against-anyone = Contra quien selle después
duel-terms = { $challenger } selló una fila de { $size }. Pulsa **Elegir** para formar la tuya con los mismos diez Pokémon: se hace en un minuto y el resultado llega al instante.
duel-stakes = { $ranked ->
    [yes] Cuenta para la puntuación y no da niveles.
   *[no] Cuenta en tu historial y no da niveles.
  }
duel-open-call = ¡{ $challenger } desafía a cualquiera! Juega quien selle primero una fila.
duel-score = Marcador: { $first } { $firstWins }–{ $secondWins } { $second }
duel-button-pick = Elegir
duel-button-send = Enviar como duelo sellado
duel-send-hint = Un duelo sellado espera dos días, así que no hace falta estar en línea.
duel-played = { $opponent } respondió a { $challenger } y el duelo ya se jugó.
duel-answered = { $mention }, ¡{ $opponent } respondió a tu duelo sellado!
duel-reminder = { $mention }, el duelo sellado de { $challenger } te espera. Caduca { $when }.
duel-open-reminder = El duelo sellado de { $challenger } sigue abierto a cualquiera. Caduca { $when }.
duel-resume-yours = Duelo sellado, te toca
duel-resume-theirs = Duelo sellado, aún sin respuesta
duel-help = `/challenge play:sealed` a alguien que no está en línea

refusal-duel-options = Un duelo sellado siempre es en Rotación, con filas elegidas entre sus propios diez Pokémon. Omite `mode`, `criterion` y `teams`.
refusal-duel-sealed = Ya sellaste tu fila y no se puede cambiar. `/battle resume` muestra el duelo, donde **Cancelar** lo retira.
refusal-duel-played = Ese duelo ya se jugó. El resultado está en `/battle history`.
refusal-duel-taken = Otra persona selló antes, así que ese duelo ya se jugó. Abre uno tuyo con `/challenge play:sealed`.
refusal-duel-not-yours = Ese duelo es para { $who }. Abre uno tuyo con `/challenge play:sealed`.
refusal-duel-waiting = Tu último duelo sellado todavía espera a { $who }. `/battle resume` lo muestra de nuevo.
refusal-duel-open-waiting = Ya tienes un duelo sellado abierto aquí. `/battle resume` lo muestra de nuevo.
refusal-duel-not-your-challenge = Solo quien lanzó este desafío puede reenviarlo. Envía el tuyo con `/challenge play:sealed`.
refusal-duel-untold = Desde aquí no puedo avisar a { $who }, así que díselo tú. El resultado está en su `/battle history`, y **Elegir** en el desafío también lo muestra.

duel-digest = ⚔️ **Duelos abiertos:** { $players }
duel-button-open = Duelo
