### What happened in a turn. $mark is a side's coloured dot.

event-registered = { $mark } Pokédex up to { $percent }% for seeing { $types }.
event-switched = { $mark } Special: { $sent } came in for { $withdrew }.
event-stayed = { $mark } Special: { $sent } stayed in front.
event-hit = { $mark } { $attacker } hit { $defender } for **{ $damage }**, leaving { $hp } HP.
event-final-hit = { $mark } { $attacker } hit { $defender } for **{ $damage }**.
event-no-effect = { $mark } { $attacker } hit { $defender }, but it had no effect.
event-super-effective = Super effective!
event-not-very-effective = Not very effective.
event-tired = Both were still standing, so each lost 1 HP.
event-fainted = 💥 { $mark } { $pokemon } fainted.
event-outsped = 💥 { $mark } { $pokemon } fainted, too slow to strike.
event-levelled = ⬆️ { $mark } { $pokemon } grew to level { $level }.
event-evolved = ✨ { $mark } { $from } grew to level { $level } and evolved into { $to }!

knockout-turn = T{ $turn }
knockout-plain = { $victor } beat { $fallen }
knockout-evolved = { $victor } beat { $fallen } and evolved into { $form }
knockout-double = { $red } and { $blue } fell together

## The steps of a hit's arithmetic, which are shown one after another

working-immune = ×0 for type: { $defender } is immune.
working-base = { $formula ->
   *[full] Atk { $attack } − Def { $defence } makes { $base }
    [partial] ⅝ of Atk { $attack } − ¼ of Def { $defence } makes { $base }
    [blocked] Def { $defence } blocks all but ¼ of Atk { $attack }, which makes { $base }
  }
working-type = ×{ $factor } for type
working-pokedex = ×{ $ratio } for Pokédex ({ $own }% to { $foe }%)
working-halved = halved as { $damage } is under Def
