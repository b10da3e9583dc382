dex-command = Características, evoluciones, precio y debilidades de un Pokémon
dex-option-name = Qué Pokémon, por nombre o número

dex-line = Evolución: { $forms }
dex-english = En inglés: { $forms }
dex-no-line = No evoluciona.
dex-price = Precio en clasificatorio: **{ $price }** de { $budget } puntos
dex-deals = Daño que hace
dex-takes = Daño que recibe
dex-neutral = Igual con todos los tipos
dex-footer = Cada KO da un nivel, y cada nivel una evolución, hasta la última forma.
dex-points-left = { $price } pts ({ $left } de margen)
dex-points-over = { $price } pts ({ $over } de más)

refusal-no-such-name = Ningún Pokémon se llama { $text }, así que no cambió nada. Empieza a escribir y elige de la lista.
refusal-misspelt-name = Ningún Pokémon se llama { $text }, así que no cambió nada. ¿Quisiste decir { $suggestions }?
refusal-ambiguous-name = { $text } puede ser { $suggestions }, así que no cambió nada. Elige uno de la lista.
refusal-off-roster = { $pokemon } no está en el catálogo de este bot. Empieza a escribir y elige de la lista.
