choice-attack = Atacar
choice-special = Especial
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

format-name = { $mode ->
    [set] Fixo
    [rotate] Rodízio
   *[optimise] Otimizado por { $criterion ->
        [level] nível
       *[hp] PS
        [attack] Ataque
        [defence] Defesa
        [speed] Velocidade
      }
  }
format-rule-set = Cada Pokémon luta até desmaiar. Especial inverte a primeira metade da sua fila.
format-rule-rotate = Quem luta vai para o fim após cada turno. Especial ainda inverte a segunda metade da sua fila.
format-rule-optimise = Luta primeiro quem tem { $criterion ->
    [level] o menor nível
   *[hp] menos PS
    [attack] menos Ataque
    [defence] menos Defesa
    [speed] menos Velocidade
  }, até Especial inverter a ordem.

stat-level = Nv. { $level }
stat-hp = { $hp } PS
stat-hp-of = { $hp }/{ $max } PS
stat-line = Atq { $attack } · Def { $defence } · Vel { $speed }
stat-price = { $points } pts
stat-experience = { $experience } exp.

lead-in = { $name }:
page-of = Página { $page } de { $pages }
button-first = Início
button-previous = Anterior
button-next = Próximo
button-last = Fim
button-rematch = Revanche
button-log = Registro

nothing-changed = Tudo bem: nada mudou.
answered-in-private = A resposta ficou visível só para quem pediu.

result-heading = Resultado
result-forfeit = 🏆 { $winner } vence: { $loser } desistiu.
result-void = ⏰ Partida anulada: os dois lados ficaram sem tempo. Ninguém vence, e nada é contado.
result-void-tournament = No torneio, é como se ninguém tivesse aparecido.
result-rating = { $player }: pontuação { $before } → **{ $after }** ({ $notes })
result-notes = { $notes }; { $note }
result-provisional = provisória
result-reduced-repeat = vencer o mesmo oponente várias vezes vale menos
result-reduced-token = vencer uma equipe de menos da metade do orçamento não dá pontos
result-reduced-forfeit = uma desistência não dá pontos se for precoce, repetida ou de quem não tem outro oponente ranqueado
