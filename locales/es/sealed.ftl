sealed-rules = Cada lado elige { $size } de estos. Atacan por turnos.
sealed-heading = Nombre · precio
sealed-progress = **{ $picked }/{ $size }** elegidos · saldo: **{ $left }** de { $budget }
sealed-button-random = Al azar
sealed-button-seal = Sellar
sealed-done = 🔒 Sellaste { $line }.
sealed-line-of = { $player } selló { $line }

refusal-no-pool = El paquete de datos de este bot no permite un duelo sellado justo: hacen falta diez Pokémon variados que puedan dañarse entre sí. Usa `play:turns` o avisa a quien aloja el bot.
refusal-illegal-line = Una fila sellada tiene { $size } Pokémon distintos que cuestan { $budget } como máximo en total. Toca nombres para cambiar la tuya o pulsa **Al azar**.
