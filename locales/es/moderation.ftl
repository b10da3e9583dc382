mod-reason = Motivo: { $reason }

refusal-banned = Tienes un veto para jugar a Tallgrass en este servidor. Consulta a sus moderadores. Aún puedes jugar conmigo por mensaje directo.
refusal-banned-until = Tienes un veto para jugar a Tallgrass en este servidor. Termina { $when }, y aún puedes jugar conmigo por mensaje directo.
refusal-account-too-new = Las partidas clasificatorias y los torneos de este servidor exigen una cuenta de Discord de al menos { $days ->
    [one] { $days } día
   *[other] { $days } días
  }. La tuya lo cumplirá { $when }. Mientras tanto, prueba un `/challenge` amistoso.
