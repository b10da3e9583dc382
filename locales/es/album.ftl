album-command = El álbum de Pokémon capturados de un Entrenador
help-album = `/album` tus Pokémon capturados
album-button = Mi álbum
album-title = 📖 Álbum de { $name } · { $filled } de { $all }
album-empty = Aún no hay capturas. Una victoria en `/practice` es un buen comienzo.
album-complete = 🏆 ¡El álbum está completo!
album-to-catch = **{ $count } por capturar:** { $pokemon }
album-to-evolve = **{ $count } por evolucionar:** { $pokemon }
album-how = Vence al equipo de la CPU o a uno repartido y pulsa **{ offer-catch }**. Para sus evoluciones, pon una especie capturada en tu equipo.
album-elsewhere = Guardados de un catálogo anterior: { $count }

offer-catch = Capturar
catch-title = 📖 Tu álbum · { $filled } de { $all }
catch-choose = Estos faltan en tu álbum. ¿Cuál capturas?
catch-nothing-new = Ese equipo no tiene nada más para tu álbum.
catch-left = { $count ->
    [one] Hoy te queda { $count } captura.
   *[other] Hoy te quedan { $count } capturas.
  }
catch-none-left = Eso es todo por hoy. Podrás volver a capturar { $when }.
catch-plain = ¡Has capturado a { $pokemon }!
catch-shiny = ✨ ¡Has capturado un { $pokemon } shiny! Lo será en cualquier equipo que uses.
catch-spare = ✨ ¡Has capturado un { $pokemon } shiny! El tuyo ya lo era, así que elige otro en `/badges`.
catch-evolves = Ponlo en tu equipo con `/pick-team` y hazlo evolucionar para añadir a { $forms }.

alt-album = Una página de álbum, con { $filled } de sus { $all } Pokémon en color y el resto como sombras.
alt-catch = { $pokemon }, en un prado.

refusal-not-your-catch = Solo quien ganó este combate puede capturar en él. Gana uno, por ejemplo en `/practice`.
refusal-already-caught = Ese Pokémon ya está en tu `/album`, así que no has gastado ninguna captura.
refusal-catch-species-gone = Ese Pokémon ya no está en el catálogo, así que no has gastado ninguna captura. Elige otro.
refusal-no-catches-left = Ya has hecho las { $limit } capturas de hoy. Habrá más a medianoche UTC.
