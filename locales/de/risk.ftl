risk-command = Eine schnelle Partie mit Zufallsarmeen und Würfeln
risk-option-budget = Münzen pro Armee (Standard: { $usual })
risk-option-draft = Wähle deine Armee aus drei Angeboten
risk-option-opponent = Fordere ein Mitglied statt des Computers heraus

risk-name = Risiko
risk-title = 🎲 Risiko · { $budget ->
    [one] { $budget } Münze
   *[other] { $budget } Münzen
  } · { $stage }
risk-draft = Armeewahl
risk-armies = Armeen
risk-round = Runde { $round }
risk-round-odds = Runde { $round } · Chancen jetzt { $odds }
risk-percent = { $percent } %

risk-first-with = { $player } greift zuerst an, mit { $army }.
risk-first-picks = { $player } greift zuerst an, wählt also zuerst und aus weniger Angeboten.
risk-pick = { $player }, wähle deine Armee:
risk-army = Armee { $number }
risk-pick-deadline = Sonst bekommst du { $when } Armee 1
risk-void-deadline = Ohne Wahl wird die Partie { $when } annulliert
risk-units = Einheiten
risk-unit = { $unit }: { $health } KP, { $dice } Würfel, trifft ab { $hitsOn }
risk-troop = { $count } × { $unit }
risk-wounds = { $wounds ->
    [one] { $wounds } Wunde
   *[other] { $wounds } Wunden
  }
risk-troop-wounded = { $count } × { $unit } (🩹 { risk-wounds })
risk-troop-left = { $wounds ->
    [0] { $count } × { $unit } (noch { $left })
   *[other] { $count } × { $unit } (noch { $left }, 🩹 { risk-wounds })
  }
risk-nobody = Niemand

risk-order = { $player } beginnt. Pro Runde greift jeder Einheitentyp einmal an.
risk-roll-deadline = Beide dürfen würfeln. Die Partie läuft { $when } von selbst durch
risk-opening-odds = Siegchance vor dem ersten Wurf
risk-button-roll = Würfeln
risk-dice-key = Fett gedruckte Würfel sind Treffer. Jeder Treffer kostet eine zufällige gegnerische Einheit 1 KP.
risk-idle = { $mark } { $unit }: keine Einheit für den Angriff
risk-hits = { $hits } Treffer
risk-attack = { $mark } { $unit } 🎲 { $dice } → { risk-hits }
risk-attack-losses = { risk-attack }, { $foeMark } verliert { $losses }
risk-wounded = { $foeMark } { $unit } erleidet { risk-wounds }
risk-chance = { $percent } % Siegchance
risk-last-round = Vorige Runde:
risk-scored = { $mark } { risk-hits }
risk-felled = { $mark } { risk-hits }, besiegt { $losses }
risk-opening-chance = { $percent } % zu Beginn
risk-round-hits = Treffer in Runde { $round }: 🔴 { $red } · 🔵 { $blue }

risk-won = 🏆 { $winner } gewinnt in { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
  }!
risk-survivors = Überlebende: { $army }
risk-upset = { $round ->
    [0] 😮 **Eine Sensation!** Vor dem ersten Wurf lag die Chance bei nur { $percent } %.
   *[other] 😮 **Eine Sensation!** Nach Runde { $round } lag die Chance bei nur { $percent } %.
  }
risk-log-title = 📜 Risiko-Protokoll
risk-no-dice = Es wurde nicht gewürfelt.

refusal-opponent-needs-draft = Gegen ein Mitglied werden die Armeen immer gewählt, das gleicht den ersten Zug aus. Lass `draft` weg.
refusal-rematch-played = Diese Revanche wurde schon gespielt. Drück **Revanche** bei der neueren Partie oder nutze `/risk`.
refusal-not-your-pick = { $who } wählt gerade eine Armee. Warte, bis du dran bist.
