daily-command = El acertijo de combate de hoy, igual para todos
daily-option-date = Un acertijo anterior, que no suma a la racha; p. ej., 2026-03-01

daily-title = Acertijo del { $date }
daily-goal = Si solo atacas, pierdes. ¡Busca cómo ganar!
daily-pattern = Tu rival repite **{ $moves }** desde el turno 1.
daily-always-attacks = Tu rival **siempre ataca**.
daily-no-clock = Sin reloj ni límite de intentos.
daily-earlier = Es un acertijo anterior: no suma racha.
daily-earlier-solved = 🟩 ¡Resuelto! Solo el acertijo de hoy suma a tu racha.
daily-unfinished = Tu intento del acertijo de ayer sigue abierto y se cierra { $when }. Termínalo antes que el de hoy para que cuenten los dos.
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
refusal-no-puzzle = El paquete de datos de este bot no dio un acertijo justo para ese día. Prueba `/practice` y vuelve mañana.
refusal-nothing-to-share = Ese ya no es tu último resultado. Usa `/daily` para ver el de hoy.
refusal-already-shared = Ya compartiste ese resultado en este canal.
refusal-shared-enough = Ya compartiste ese resultado en { $limit } canales, que es el máximo.
refusal-unknown-date = No entiendo esa fecha. Elige una sugerencia, o escribe año, mes y día, así: { $example }.
refusal-puzzle-in-future = Ese acertijo aún no ha salido. Cambian a medianoche UTC: `/daily` abre el de hoy.
refusal-puzzle-still-open = El acertijo de ayer aún cuenta para quienes lo están terminando, así que vuelve a abrirse { $when }. `/daily` abre el de hoy.

daily-digest = 🧩 **Acertijo de ayer resuelto por** { $solvers }
daily-button-open = Acertijo
