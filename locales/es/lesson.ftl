lesson-command = Aprende a jugar en cinco combates de un minuto
help-learn = ¿Primera vez? `/learn` te enseña en cinco combates cortos.
lesson-invitation = ¿Primera vez? `/learn` te lo enseña en cinco minutos.
character-teacher = Profe

lesson-title = Lección { $number } de { $count }: { $name }
lesson-button-restart = Reiniciar
lesson-button-again = Reintentar
lesson-button-next = Siguiente lección
lesson-button-practice = Jugar contra la CPU
lesson-all-done = 🎓 Superaste todas las lecciones
lesson-what-next = Ahora prueba `/practice`, o desafía a alguien con `/challenge`.
lesson-repeat = Pulsa un número para repetir esa lección.

lesson-attack-name = Velocidad y PS
lesson-attack-brief = Con 0 PS un Pokémon se debilita, y el más rápido pega primero. Tu { $eevee } es más veloz: pulsa **Atacar** cada turno.
lesson-attack-won = Ambos necesitaban tres golpes, y por Velocidad el tuyo llegó antes. Si los dos sobreviven al turno, pierden además 1 PS.
lesson-attack-lost = **Especial** te costó un golpe, y { $rattata } dio el tercero antes que tú. Si no tienes a quién sacar, ataca siempre.

lesson-types-name = Tipos
lesson-types-brief = Agua vence a Fuego, Fuego a Planta y Planta a Agua. Tu fila empieza con mal pie: pulsa **Especial** una vez y luego **Atacar**.
lesson-types-won = El tipo adecuado hace el doble de daño, y el equivocado, la mitad. `/dex` muestra las ventajas de cada Pokémon.
lesson-types-lost = Tus Pokémon se toparon con los tipos que los vencen. Un **Especial** en el turno 1 pone a { $bulbasaur } frente a { $psyduck }, y el resto encaja solo.

lesson-special-name = La fila
lesson-special-brief = Tras cada turno, tu Pokémon pasa al final de la fila. **Especial** salta al siguiente, pero no golpeas. Úsalo cuando { $charmander } quede frente a { $psyduck }.
lesson-special-won = Atacaste con ventaja y evitaste el mal cruce. El pronóstico te avisa de un KO antes de que elijas.
lesson-special-lost = La clave era el momento. Deja que { $squirtle } logre su KO, pulsa **Especial** en el turno 2 para salvar a { $charmander } y luego ataca.

lesson-evolution-name = Evolución
lesson-evolution-brief = Un KO da un nivel, y evolucionar sube un 50% cada característica. Solo { $magikarp } evoluciona: usa **Especial** una vez para que le toque { $rattata }.
lesson-evolution-won = Un KO fácil le bastó a { $magikarp } para darte la victoria. Con tu propio equipo, los niveles se conservan entre combates.
lesson-evolution-lost = { $magikarp } tenía que evolucionar antes del último rival. Pulsa **Especial** en el turno 1, luego ataca, y le tocará { $rattata }.

lesson-auto-name = Auto y modos
lesson-auto-brief = En **Fijo**, cada Pokémon lucha hasta debilitarse. **Auto** ataca hasta el final y nunca usa Especial, así que saca antes a { $squirtle }.
lesson-auto-won = Auto es para cuando ya no hay nada que pensar. Ya conoces **Rotación** y **Fijo**; en **Optimizado**, una característica ordena la fila.
lesson-auto-lost = { $bulbasaur } se quedó frente al Fuego, y al caer hizo evolucionar al rival. Pulsa **Especial** una vez para sacar a { $squirtle }, y luego **Auto**.
