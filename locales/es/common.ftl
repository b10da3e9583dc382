choice-attack = Atacar
choice-special = Especial
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

format-name = { $mode ->
    [set] Fijo
    [rotate] Rotación
   *[optimise] Optimizado por { $criterion ->
        [level] nivel
       *[hp] PS
        [attack] Ataque
        [defence] Defensa
        [speed] Velocidad
      }
  }
format-rule-set = Cada Pokémon lucha hasta debilitarse. Especial invierte la primera mitad de tu fila.
format-rule-rotate = Quien lucha pasa al final tras cada turno. Especial invierte además la segunda mitad de tu fila.
format-rule-optimise = Lucha primero quien tenga menos { $criterion ->
    [level] nivel
   *[hp] PS
    [attack] Ataque
    [defence] Defensa
    [speed] Velocidad
  }, hasta que Especial invierta el orden.

stat-level = Nv. { $level }
stat-hp = { $hp } PS
stat-hp-of = { $hp }/{ $max } PS
stat-line = Atq { $attack } · Def { $defence } · Vel { $speed }
stat-price = { $points } pts
stat-experience = { $experience } exp.

lead-in = { $name }:
page-of = Página { $page } de { $pages }
button-first = Inicio
button-previous = Anterior
button-next = Siguiente
button-last = Final
button-rematch = Revancha
button-log = Registro

nothing-changed = De acuerdo: todo sigue igual.
answered-in-private = Respondí en privado.

result-heading = Resultado
result-forfeit = 🏆 Gana { $winner }: { $loser } se rindió.
result-void = ⏰ Partida anulada: ambos agotaron su tiempo. Nadie gana y no cuenta para nada.
result-void-tournament = En el torneo, es como si nadie se hubiera presentado.
result-rating = { $player }: puntuación { $before } → **{ $after }** ({ $notes })
result-notes = { $notes }; { $note }
result-provisional = provisional
result-reduced-repeat = ganar varias veces al mismo rival vale menos
result-reduced-token = vencer a un equipo de menos de medio presupuesto no da puntos
result-reduced-forfeit = una rendición no da puntos si es temprana, repetida o de alguien sin otros rivales clasificatorios
