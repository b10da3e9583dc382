choice-attack = Angriff
choice-special = Spezial
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer

format-name = { $mode ->
    [set] Fest
    [rotate] Rotation
   *[optimise] Sortiert nach { $criterion ->
        [level] Level
       *[hp] KP
        [attack] Angriff
        [defence] Verteidigung
        [speed] Initiative
      }
  }
format-rule-set = Ein Pokémon kämpft, bis es besiegt ist. Spezial dreht die vordere Hälfte deiner Reihe um.
format-rule-rotate = Ein Pokémon geht nach jeder Runde nach hinten. Spezial dreht dann die hintere Hälfte deiner Reihe um.
format-rule-optimise = Das Pokémon mit { $criterion ->
    [level] dem niedrigsten Level
   *[hp] den wenigsten KP
    [attack] dem niedrigsten Angriff
    [defence] der niedrigsten Verteidigung
    [speed] der niedrigsten Initiative
  } kämpft zuerst, bis Spezial die Reihe umdreht.

stat-level = Lv. { $level }
stat-hp = { $hp } KP
stat-hp-of = { $hp }/{ $max } KP
stat-line = Ang { $attack } · Vert { $defence } · Init { $speed }
stat-price = { $points } Pkt.
stat-experience = { $experience } EP

lead-in = { $name }:
page-of = Seite { $page } von { $pages }
button-first = Anfang
button-previous = Zurück
button-next = Weiter
button-last = Ende
button-rematch = Revanche
button-log = Protokoll

nothing-changed = Alles klar, nichts wurde geändert.
answered-in-private = Privat beantwortet.

result-heading = Ergebnis
result-forfeit = 🏆 { $winner } gewinnt: { $loser } hat aufgegeben.
result-void = ⏰ Annulliert: Für beide lief die Zeit ab. Niemand gewinnt, und nichts wird gewertet.
result-void-tournament = Im Turnier zählt das, als wäre niemand erschienen.
result-rating = { $player }: Wertung { $before } → **{ $after }** ({ $notes })
result-notes = { $notes }; { $note }
result-provisional = vorläufig
result-reduced-repeat = wiederholte Siege gegen dieselbe Person zählen weniger
result-reduced-token = ein Sieg gegen ein Team unter dem halben Budget bringt nichts
result-reduced-forfeit = ein Sieg durch Aufgabe bringt nichts, wenn sie früh, wiederholt oder von jemandem ohne andere gewertete Gegner kommt
