duel-lesson-button = Aprender duelos selados
duel-lesson-title = Lição: Duelos selados
duel-lesson-brief = Toque nos cinco com mais 🟩 e depois em **Selar**.
duel-lesson-won = Você venceu! As marcas dizem mais que os preços. Contra outra pessoa, adivinhe os cinco dela e procure 🟩 nessas colunas.
duel-lesson-lost = Essa fila não venceu. O mais caro nem sempre é o melhor: conte os 🟩 de cada linha e pegue os cinco melhores.
duel-lesson-next = Agora envie um com `/challenge play:sealed`. Seu oponente tem dois dias para responder.
