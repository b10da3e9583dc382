event-registered = { $mark } Der Pokédex steigt durch { $types } auf { $percent } %.
event-switched = { $mark } Spezial: { $sent } kommt für { $withdrew }.
event-stayed = { $mark } Spezial: { $sent } bleibt vorn.
event-hit = { $mark } { $attacker } trifft { $defender } für **{ $damage }**, noch { $hp } KP.
event-final-hit = { $mark } { $attacker } trifft { $defender } für **{ $damage }**.
event-no-effect = { $mark } { $attacker } greift an, aber es hat keine Wirkung auf { $defender }.
event-super-effective = Das ist sehr effektiv!
event-not-very-effective = Das ist nicht sehr effektiv…
event-tired = Beide stehen noch und verlieren je 1 KP.
event-fainted = 💥 { $mark } { $pokemon } wurde besiegt.
event-outsped = 💥 { $mark } { $pokemon } wurde besiegt, bevor es angreifen konnte.
event-levelled = ⬆️ { $mark } { $pokemon } erreicht Level { $level }.
event-evolved = ✨ { $mark } { $from } erreicht Level { $level } und entwickelt sich zu { $to }!

knockout-turn = R{ $turn }
knockout-plain = { $victor } besiegt { $fallen }
knockout-evolved = { $victor } besiegt { $fallen } und wird zu { $form }
knockout-double = { $red } und { $blue } fallen zugleich

working-immune = ×0 für den Typ: { $defender } ist immun.
working-base = { $formula ->
   *[full] Ang { $attack } − Vert { $defence } ergibt { $base }
    [partial] ⅝ von Ang { $attack } − ¼ von Vert { $defence } ergibt { $base }
    [blocked] Vert { $defence } lässt nur ¼ von Ang { $attack } durch, also { $base }
  }
working-type = ×{ $factor } für den Typ
working-pokedex = ×{ $ratio } für den Pokédex ({ $own } % zu { $foe } %)
working-halved = halbiert, da { $damage } unter Vert liegt
