ladder-command = O ranking deste servidor
ladder-option-game = Qual ranking (padrão: pokemon)
ladder-option-game-pokemon = pokemon
ladder-option-game-risk = risk
ladder-option-game-tower = torre (tower)
ladder-option-game-daily = enigma (daily)
ladder-option-season = Um mês do ranking pokemon, risk ou gyms: current, last ou, por exemplo, 2026-03
ladder-option-season-current = Este mês
ladder-option-season-last = Mês passado
ladder-option-season-all-time = Todas as partidas

ladder-title = 🏆 Ranking · { $ladder }
ladder-empty = Ainda não há ninguém neste ranking.
ladder-your-place = Sua posição
ladder-your-place-of = Sua posição: { $place } de { $total }
ladder-button-mine = Minha posição
ladder-not-played-here = Você tem pontuação, mas ainda não jogou neste servidor. Use `/daily` ou comece qualquer partida aqui para aparecer.
ladder-hidden = A moderação tirou você dos rankings deste servidor. Você volta quando jogar aqui de novo.
ladder-banned = No momento você não aparece neste servidor.

ladder-button-this-season = Esta temporada
ladder-button-all-time = Geral
ladder-season-ends = Esta temporada termina { $when }.
ladder-rated-season-ends = Esta temporada termina { $when }, e todos começam a próxima com 1000.
ladder-season-empty = Não há ninguém nessa temporada.
ladder-podiums = Pódios neste servidor
ladder-podiums-earlier = E antes disso: { $medals }
refusal-no-seasons = Só os rankings `pokemon`, `risk` e `gyms` têm temporadas. Tire `season` para ver este.
refusal-unknown-season = Essa temporada não existe. Informe `current`, `last` ou um mês dos últimos três anos, escrito assim: { $example }.

ladder-pokemon = Pokémon
ladder-pokemon-way-in = Jogue um `/challenge ranked:true` até o fim para entrar.
ladder-risk-way-in = Termine um `/risk` de { $budget } moedas contra um membro para entrar.
ladder-rating = { $settled ->
   *[yes] { $points }
    [no] { $points } (provisória)
  } · { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
  }
ladder-rating-note = Uma pontuação provisória fica por último e não leva medalha. Ela se firma após { $games } partidas contra { $opponents } oponentes, sem contar vitórias nem empates contra quem não jogou com mais ninguém.

ladder-tower = Torre de Batalha
ladder-tower-way-in = Vença um andar com pelo menos { $enemies } rivais em `/tower climb` para entrar.
ladder-tower-note = No mesmo andar, fica na frente quem usou menos batalhas.
ladder-tower-score = andar { $floor } em { $battles ->
    [one] { $battles } batalha
   *[other] { $battles } batalhas
  }

ladder-daily = Séries de enigmas
ladder-daily-way-in = Resolva o enigma do `/daily` para entrar.
ladder-daily-note = A série acaba se passar um dia UTC sem resolver.

ladder-digest-season = 🏆 **{ $ladder }, { $month }:** { $podium }
