trainer-command = El equipo, la Pokédex y el historial de un entrenador
trainer-option-member = De quién (por defecto: tú)

trainer-record = Contra miembros: **{ $wins }V { $losses }D { $draws }E**
trainer-rated = { $provisional ->
    [yes] { $points } puntos aquí (provisional)
   *[no] { $points } puntos aquí
  }
trainer-no-team = Aún sin equipo. `/pick-team` elige uno, y cualquier combate da uno al azar.
trainer-pokedex = Pokédex · { $seen } de { $all } tipos
trainer-none-seen = Aún ninguno
trainer-unseen = Por ver: { $types }
trainer-tower = Torre
trainer-best-floor = Mejor piso: { $floor ->
    [0] aún ninguno
   *[other] { $floor }
  }
trainer-runs = Superados: { $cleared } · Perdidos: { $lost }
trainer-risk-record = { $wins }V { $losses }D
trainer-daily = Acertijo diario
trainer-best-streak = Récord: { daily-days }
trainer-no-score = Aún sin marca

refusal-trainer-bot = Los bots no son entrenadores. Elige a un miembro, u omite `member` para ver tu ficha.
