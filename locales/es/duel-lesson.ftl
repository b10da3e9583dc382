duel-lesson-button = Aprender duelos sellados
duel-lesson-title = Lección: Duelos sellados
duel-lesson-brief = Toca los cinco con más 🟩 y luego **Sellar**.
duel-lesson-won = ¡Ganaste! Las marcas dicen más que los precios. Contra otra persona, adivina sus cinco y busca 🟩 en esas columnas.
duel-lesson-lost = Esa fila no ganó. Lo más caro no siempre es lo mejor: cuenta los 🟩 de cada línea y toma los cinco mejores.
duel-lesson-next = Ahora envía uno con `/challenge play:sealed`. Tu rival tiene dos días para responder.
