sealed-rules = Ihr wählt je { $size } davon. Sie greifen reihum an.
sealed-heading = Name · Preis
sealed-progress = **{ $picked }/{ $size }** gewählt · **{ $left }** von { $budget } übrig
sealed-button-random = Zufall
sealed-button-seal = Versiegeln
sealed-done = 🔒 Du hast { $line } versiegelt.
sealed-line-of = { $player } versiegelte { $line }

refusal-no-pool = Mit dem Datenpaket dieses Bots gibt es kein faires verdecktes Duell: Dazu braucht es zehn verschiedene Pokémon, die einander schaden können. Nimm `play:turns` oder sag es denen, die den Bot betreiben.
refusal-illegal-line = Eine versiegelte Reihe hat { $size } verschiedene Pokémon, die zusammen höchstens { $budget } kosten. Tippe auf Namen, um deine zu ändern, oder drücke **Zufall**.
