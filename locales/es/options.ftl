option-mode = Cómo se ordenan los equipos (por defecto: rotación)
option-mode-set = fijo (set)
option-mode-rotate = rotación (rotate)
option-mode-optimise = optimizado (optimise)
option-criterion = Qué ordena la fila en Optimizado (por defecto: PS)
option-criterion-level = nivel
option-criterion-hp = PS
option-criterion-attack = Ataque
option-criterion-defence = Defensa
option-criterion-speed = Velocidad
option-play = Paso a paso, o directo al resultado (por defecto: { $usual })
option-play-turns = por turnos
option-play-instant = al instante

refusal-criterion-needs-optimise = `criterion` solo se aplica en Optimizado. Elige `mode:optimise` u omite `criterion`.
