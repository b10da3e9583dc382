### /risk. $mark is a side's coloured dot.

risk-command = A quick match of random armies and dice
risk-option-budget = Coins for each army (default: { $usual })
risk-option-draft = Choose your army from three offers
risk-option-opponent = Challenge a member instead of the computer

risk-name = Risk
risk-title = 🎲 Risk · { $budget ->
    [one] { $budget } coin
   *[other] { $budget } coins
  } · { $stage }
risk-draft = Draft
risk-armies = Armies
risk-round = Round { $round }
risk-round-odds = Round { $round } · Odds now { $odds }
risk-percent = { $percent }%

risk-first-with = { $player } attacks first, with { $army }.
risk-first-picks = { $player } attacks first, so picks first and from fewer offers.
risk-pick = { $player }, pick your army:
risk-army = Army { $number }
risk-pick-deadline = Army 1 is picked for you { $when }
risk-void-deadline = With no pick, the match is void { $when }
risk-units = Units
risk-unit = { $unit }: { $health } health, { $dice ->
    [one] { $dice } die
   *[other] { $dice } dice
  }, hits on { $hitsOn }+
risk-troop = { $count } × { $unit }
risk-wounds = { $wounds ->
    [one] { $wounds } wound
   *[other] { $wounds } wounds
  }
risk-troop-wounded = { $count } × { $unit } (🩹 { risk-wounds })
risk-troop-left = { $wounds ->
    [0] { $count } × { $unit } ({ $left } left)
   *[other] { $count } × { $unit } ({ $left } left, 🩹 { risk-wounds })
  }
risk-nobody = Nobody

risk-order = { $player } attacks first. Each round, every unit type attacks once.
risk-roll-deadline = Either player may roll. The match plays itself out { $when }
risk-opening-odds = Chance to win before the first roll
risk-button-roll = Roll
risk-dice-key = Dice in bold are hits. Each hit takes 1 health from a random enemy unit.
risk-idle = { $mark } has no { $unit } to attack with
risk-hits = { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
  }
risk-attack = { $mark } { $unit } 🎲 { $dice } → { risk-hits }
risk-attack-losses = { risk-attack }, { $foeMark } lost { $losses }
risk-wounded = { $foeMark } { $unit } took { risk-wounds }
risk-chance = { $percent }% to win
risk-last-round = Last round:
risk-scored = { $mark } scored { risk-hits }
risk-felled = { $mark } scored { risk-hits }, felling { $losses }
risk-opening-chance = { $percent }% at the start
risk-round-hits = Round { $round } hits: 🔴 { $red } · 🔵 { $blue }

risk-won = 🏆 { $winner } wins in { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  }!
risk-survivors = Surviving army: { $army }
risk-upset = { $round ->
    [0] 😮 **An upset!** Their chance was just { $percent }% before the first roll.
   *[other] 😮 **An upset!** Their chance was just { $percent }% after round { $round }.
  }
risk-log-title = 📜 Risk log
risk-no-dice = No dice were rolled.

refusal-opponent-needs-draft = Risk against a member always has a draft, which evens out the first move. Leave out `draft`.
refusal-rematch-played = That rematch has already been played. Press **Rematch** on the newer match, or use `/risk`.
refusal-not-your-pick = It's { $who }'s turn to pick an army. Wait for them to choose.
