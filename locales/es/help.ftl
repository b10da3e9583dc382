help-command = Cómo jugar, en una sola pantalla

help-page-start = Inicio
help-page-rules = Reglas
help-page-alone = En solitario
help-page-friends = Con amigos
help-page-trainer = Tu perfil
help-page-settings = Ajustes

help-title = 🌿 Cómo jugar a Tallgrass
help-start = Escribe `/practice` y a combatir, aunque no tengas equipo.
help-challenge-first = Después, desafía a tus amigos con `/challenge`. Si no están en línea, añade `play:sealed`.
help-daily-first = Vuelve cada día a por el acertijo de `/daily`.

help-turn-choices = Cada bando elige en secreto **Atacar**, o **Especial** para reordenar su fila. El Pokémon más rápido golpea primero. **Auto** ataca por ti cada turno.
help-turn-damage = El daño crece con el Ataque, la ventaja de tipo y tu **Pokédex** (los tipos que has visto). Un KO da un nivel, y una evolución si la hay. Gana el último equipo en pie.
help-set = **Fijo** · { format-rule-set }
help-rotate = **Rotación** · { format-rule-rotate }
help-optimise = **Optimizado** · Lucha primero quien tenga más baja la característica elegida, hasta que Especial invierta el orden.
help-footer = Proyecto no oficial de fans. Pokémon pertenece a Nintendo, Creatures y GAME FREAK.

help-pick-team = `/pick-team` hasta { $limit } Pokémon
help-challenge = `/challenge` a quien sea, amistoso o clasificatorio
help-practice = `/practice` contra la CPU
help-dealt = Añade `teams:dealt` para un combate parejo
help-tower = `/tower climb` piso tras piso
help-risk = `/risk` ejércitos al azar y dados
help-daily = `/daily` un acertijo para todos

help-trainer = `/trainer` equipo e historial
help-badges = `/badges` medallas y shinies
help-dex = `/dex` características y tipos
help-ladder = `/ladder` clasificación del servidor
help-battle = `/battle` partidas en curso y pasadas
help-privacy = `/privacy` tus datos guardados
help-settings = `/settings` para administradores
