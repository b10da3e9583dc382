badges-command = El estuche de medallas y los shinies de un entrenador
badges-title = 🏅 Medallas de { $name } · { $earned } de { $all }
badges-none = Aún ninguna. Gana una vez en `/practice` y tendrás la primera.
badges-nearest = Las más cercanas
badges-count = 🏅 **{ $earned }** de { $all } medallas
badges-earned = { $count ->
    [one] 🏅 ¡{ $player } ganó la medalla { $badges }!
   *[other] 🏅 ¡{ $player } ganó las medallas { $badges }!
  }
badges-row-battle = Combate
badges-row-career = Carrera
badges-row-journey = Aventura
badges-row-album = Colección
forms-joined = 📖 Novedad en el `/album` de { $player }: { $forms }
badges-what-counts = No cuentan rendiciones, tiempos agotados, reintentos, acertijos, lecciones ni expediciones. Tras la primera victoria, tampoco Fácil, equipos prestados ni equipos de menos de { $size }.

badge-first-win = Debut
badge-first-win-how = Gana un combate
badge-last-stand = Último Bastión
badge-last-stand-how = Gana con un solo Pokémon en pie
badge-photo-finish = Por un Pelo
badge-photo-finish-how = Gana con uno en pie, al 10% de PS o menos
badge-flawless = Impecable
badge-flawless-how = Gana sin que nadie se debilite
badge-underdog = Matagigantes
badge-underdog-how = Vence a un equipo igual de grande con 1½ veces tu nivel
badge-evolution = Metamorfosis
badge-evolution-how = Gana con tres evoluciones en tu equipo
badge-specialist = Especialista
badge-specialist-how = Gana con un equipo de un solo tipo
badge-all-rounder = Todoterreno
badge-all-rounder-how = Gana en Fijo, Rotación y Optimizado
badge-mastermind = Estratega
badge-mastermind-how = Gana `/practice` en Difícil con equipos repartidos

badge-graduate = Diploma
badge-graduate-how = Completa todas las lecciones de `/learn`
badge-pokedex = Eminencia
badge-pokedex-how = Registra 15 tipos en tu Pokédex
badge-breeder = Crianza
badge-breeder-how = Sube de nivel a 20 especies
badge-fair-fight = Juego Limpio
badge-fair-fight-how = Vence a un miembro con equipos repartidos
badge-contender = Aspirante
badge-contender-how = Gana un clasificatorio jugado hasta el final
badge-champion = Corona
badge-champion-how = Gana un torneo
badge-general = General
badge-general-how = Gana `/risk` con un ejército elegido por ti
badge-long-shot = Remontada
badge-long-shot-how = Gana `/risk` tras bajar del 25% de probabilidad
badge-insight = Intuición
badge-insight-how = Resuelve al primer intento un `/daily` de 5 estrellas o más

badge-climber = Alpinista
badge-climber-how = Supera el piso 3 de la torre
badge-high-rise = Rascacielos
badge-high-rise-how = Supera el piso 10 de la torre
badge-summit = Cima
badge-summit-how = Supera el último piso de la torre
badge-week-streak = En Racha
badge-week-streak-how = Resuelve `/daily` 7 días seguidos
badge-month-streak = Luna Llena
badge-month-streak-how = Resuelve `/daily` 30 días seguidos
badge-scout = Avanzada
badge-scout-how = Supera 6 etapas de una `/expedition` puntuable
badge-explorer = Travesía
badge-explorer-how = Completa una expedición puntuable
badge-unscathed = Sin un Rasguño
badge-unscathed-how = Completa una sin perder vidas
badge-pathfinder = Trotamundos
badge-pathfinder-how = Completa las expediciones de 4 semanas

badge-first-catch = Primera captura
badge-first-catch-how = Captura un Pokémon para tu `/album`
badge-family-tree = Árbol familiar
badge-family-tree-how = Reúne todas las formas de 10 especies que evolucionan
badge-collector = Coleccionista
badge-collector-how = Ten 50 Pokémon en tu álbum
badge-curator = Conservador
badge-curator-how = Ten 100 Pokémon en tu álbum
badge-full-album = Álbum completo
badge-full-album-how = Completa el álbum

shiny-name = { $name }✨
shiny-heading = Shinies · { $count }
shiny-how = Ganas uno por cada expedición semanal completada, por cada 7 días de racha en el acertijo y por coronar la torre.
shiny-unspent = { $count ->
    [one] ✨ { $count } shiny por elegir
   *[other] ✨ { $count } shinies por elegir
  }
shiny-earned = { $count ->
    [one] ✨ { $player } puede elegir un shiny en `/badges`.
   *[other] ✨ { $player } puede elegir { $count } shinies en `/badges`.
  }
shiny-button = Hacer shiny
shiny-button-another = Elegir otro
shiny-choose = ¿Qué Pokémon será shiny? Lo verás antes de decidir.
shiny-placeholder = Elige un Pokémon (pág. { $page } de { $pages })
shiny-title = ✨ Shiny
shiny-question = ¿Hacer shiny a { $pokemon }, en todas sus formas? Solo cambia su aspecto, y no se puede deshacer.
shiny-made = Tu { $pokemon } será shiny desde su próximo combate, en cualquier equipo que uses.

alt-badges = Un estuche con { $earned } de sus { $all } medallas.
alt-shiny = { $forms }, con colores shiny.

refusal-not-your-case = Ese estuche es de otra persona. `/badges` abre el tuyo.
refusal-no-shiny = No tienes ningún shiny por elegir. { shiny-how }
refusal-already-shiny = Ese Pokémon ya es shiny, y no gastaste nada más. `/badges` muestra tus shinies.
refusal-all-shiny = Todos tus Pokémon ya son shiny. Los que te sobran se guardan por si crece el catálogo.
refusal-shiny-species-gone = Ese Pokémon ya no está en el catálogo. Pulsa **Hacer shiny** en `/badges` para elegir otro.
