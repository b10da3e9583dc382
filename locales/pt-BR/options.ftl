option-mode = Como as equipes se organizam (padrão: rodízio)
option-mode-set = fixo (set)
option-mode-rotate = rodízio (rotate)
option-mode-optimise = otimizado (optimise)
option-criterion = O que ordena a fila no Otimizado (padrão: PS)
option-criterion-level = nível
option-criterion-hp = PS
option-criterion-attack = Ataque
option-criterion-defence = Defesa
option-criterion-speed = Velocidade
option-play = Passo a passo, ou direto ao resultado (padrão: { $usual })
option-play-turns = por turnos
option-play-instant = na hora

refusal-criterion-needs-optimise = `criterion` só vale no Otimizado. Escolha `mode:optimise` ou tire `criterion`.
