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
lesson-types-brief = Agua vence a Fuego, Fuego a Planta y Planta a Agua. Tu fila empieza con mal pie: pulsa **Especial** en el turno 1 y luego **Atacar** hasta el final.
lesson-types-won = Aquí un golpe normal quita 12 PS. El tipo adecuado lo dobla a 24, y el equivocado lo deja en 6. `/dex` muestra las ventajas de cada Pokémon.
lesson-types-lost = Decidieron los tipos. Pulsa **Especial** en el turno 1 para poner a { $bulbasaur } frente a { $psyduck }, y luego **Atacar** hasta el final.

lesson-special-name = Mirar adelante
lesson-special-brief = En **Rotación**, quien lucha pasa al final de la fila. **Especial** cede un golpe para cambiar los cruces. Cada turno, pulsa la opción que abajo tenga la ⭐.
lesson-special-won = La ⭐ marca el mejor balance de KO en tres turnos, y **Detalles** muestra los cruces. No ve más allá, así que pensar puede superarla.
lesson-special-lost = La clave era el momento. Sigue la ⭐: pulsa **Especial** en el turno 2 y **Atacar** en todos los demás.

lesson-evolution-name = Evolución
lesson-evolution-brief = Un KO da un nivel, y evolucionar sube cada característica en la mitad. Déjale { $rattata } a { $magikarp }: pulsa **Especial** en el turno 1 y luego **Atacar** hasta el final.
lesson-evolution-won = Un KO fácil le bastó a { $magikarp } para darte la victoria. Con tu propio equipo, los niveles se conservan entre combates.
lesson-evolution-lost = { $magikarp } tenía que evolucionar antes del último rival. Pulsa **Especial** en el turno 1, luego **Atacar** hasta el final, y le tocará { $rattata }.

lesson-auto-name = Saltar y Auto
lesson-auto-brief = En **Fijo**, cada Pokémon lucha hasta debilitarse. Pulsa **Saltar**, que ataca hasta que la ⭐ cambia. Luego pulsa **Especial** y después **Auto**, que ataca hasta el final.
lesson-auto-won = **Saltar** se detiene si Especial es claramente mejor. Ya conoces **Rotación** y **Fijo**; en **Optimizado**, una característica ordena la fila.
lesson-auto-lost = { $bulbasaur } vence al Agua, pero contra el Fuego hace falta { $squirtle }. Pulsa **Saltar**, luego **Especial** y luego **Auto**.
