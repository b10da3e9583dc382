daily-command = El acertijo de combate de hoy, igual para todos

daily-title = Acertijo del { $date }
daily-goal = Si solo atacas, pierdes. ¡Halla cómo ganar!
daily-pattern = Tu rival repite **{ $moves }** desde el turno 1.
daily-always-attacks = Tu rival **siempre ataca**.
daily-no-clock = Sin reloj ni límite de intentos.
daily-button-restart = Reiniciar
daily-button-share = Compartir
daily-button-today = Acertijo de hoy
daily-button-again = Reintentar

daily-lost = Esta vez no, pero hay una secuencia ganadora.
daily-not-counted = Esto no suma a tu racha: ya lo habías resuelto, o su día terminó.
daily-solved-in = Resuelto en { $attempts ->
    [one] { $attempts } intento
   *[other] { $attempts } intentos
  }
daily-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
daily-streak = Racha: { daily-days }
daily-next = El próximo acertijo sale { $when }
daily-shared = ¡{ $player } lo resolvió!
daily-invitation = Inténtalo tú con `/daily`

refusal-puzzle-is-secret = El acertijo de hoy no tiene registro ni análisis hasta mañana. Juégalo con `/daily`.
refusal-no-puzzle = El paquete de datos de este bot no dio hoy un acertijo justo. Prueba `/practice` y vuelve mañana.
refusal-nothing-to-share = Ese ya no es tu último resultado. Usa `/daily` para ver el de hoy.
refusal-already-shared = Ya compartiste ese resultado en este canal.
