sealed-rules = Cada lado escolhe { $size } destes. Eles atacam em rodízio.
sealed-heading = Nome · preço
sealed-progress = **{ $picked }/{ $size }** escolhidos · saldo: **{ $left }** de { $budget }
sealed-button-random = Aleatório
sealed-button-seal = Selar
sealed-done = 🔒 Você selou { $line }.
sealed-line-of = { $player } selou { $line }

refusal-no-pool = O pacote de dados deste bot não permite um duelo selado justo: é preciso ter dez Pokémon variados que causem dano uns aos outros. Use `play:turns` ou avise quem hospeda o bot.
refusal-illegal-line = Uma fila selada tem { $size } Pokémon diferentes que custam no máximo { $budget } no total. Toque nos nomes para mudar a sua ou aperte **Aleatório**.
