ladder-command = La clasificación de este servidor
ladder-option-game = Qué clasificación (por defecto: pokemon)
ladder-option-game-pokemon = pokemon
ladder-option-game-risk = risk
ladder-option-game-tower = torre (tower)
ladder-option-game-daily = acertijo (daily)
ladder-option-season = Un mes de pokemon, risk o gyms: current, last o, p. ej., 2026-03
ladder-option-season-current = Este mes
ladder-option-season-last = El mes pasado
ladder-option-season-all-time = Todas las partidas

ladder-title = 🏆 Clasificación · { $ladder }
ladder-empty = Aún no hay nadie en esta clasificación.
ladder-your-place = Tu puesto
ladder-your-place-of = Tu puesto: { $place } de { $total }
ladder-button-mine = Mi puesto
ladder-not-played-here = Tienes puntuación, pero aún no has jugado en este servidor. Usa `/daily` o empieza aquí cualquier partida y aparecerás.
ladder-hidden = La moderación te quitó de las clasificaciones de este servidor. Volverás cuando juegues aquí otra vez.
ladder-banned = Por ahora no apareces en este servidor.

ladder-button-this-season = Esta temporada
ladder-button-all-time = Histórica
ladder-season-ends = Esta temporada termina { $when }.
ladder-rated-season-ends = Esta temporada termina { $when }, y todos empiezan la siguiente con 1000.
ladder-season-empty = No aparece nadie en esa temporada.
ladder-podiums = Podios en este servidor
ladder-podiums-earlier = Y antes: { $medals }
refusal-no-seasons = Solo las clasificaciones `pokemon`, `risk` y `gyms` tienen temporadas. Omite `season` para ver esta.
refusal-unknown-season = Esa temporada no existe. Indica `current`, `last` o un mes de los últimos tres años, escrito así: { $example }.

ladder-pokemon = Pokémon
ladder-pokemon-way-in = Juega hasta el final un `/challenge ranked:true` para entrar.
ladder-risk-way-in = Termina un `/risk` de { $budget } monedas contra un miembro para entrar.
ladder-rating = { $settled ->
   *[yes] { $points }
    [no] { $points } (provisional)
  } · { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }
ladder-rating-note = Una puntuación provisional va al final y no sube al podio. Se confirma tras { $games } partidas contra { $opponents } rivales, sin contar victorias ni empates contra quien no haya jugado con nadie más.

ladder-tower = Torre Batalla
ladder-tower-way-in = Supera un piso de al menos { $enemies } rivales con `/tower climb` para entrar.
ladder-tower-note = En el mismo piso, va primero quien usó menos combates.
ladder-tower-score = piso { $floor } en { $battles ->
    [one] { $battles } combate
   *[other] { $battles } combates
  }

ladder-daily = Rachas diarias
ladder-daily-way-in = Resuelve el acertijo de `/daily` para entrar.
ladder-daily-note = La racha se corta si pasa un día UTC sin resolverlo.

ladder-digest-season = 🏆 **{ $ladder }, { $month }:** { $podium }
