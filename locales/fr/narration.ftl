event-registered = { $mark } Le Pokédex passe à { $percent } % avec { $types }.
event-switched = { $mark } Spécial : { $sent } remplace { $withdrew }.
event-stayed = { $mark } Spécial : { $sent } reste en tête.
event-hit = { $mark } { $attacker } inflige **{ $damage }** à { $defender }, qui tombe à { $hp } PV.
event-final-hit = { $mark } { $attacker } inflige **{ $damage }** à { $defender }.
event-no-effect = { $mark } { $attacker } attaque, mais ça n’affecte pas { $defender }.
event-super-effective = C’est super efficace !
event-not-very-effective = Ce n’est pas très efficace…
event-tired = Toujours debout, les deux perdent 1 PV.
event-fainted = 💥 { $mark } { $pokemon } est K.O.
event-outsped = 💥 { $mark } { $pokemon } est K.O. avant d’avoir pu frapper.
event-levelled = ⬆️ { $mark } { $pokemon } monte au niveau { $level }.
event-evolved = ✨ { $mark } { $from } monte au niveau { $level } et évolue en { $to } !

knockout-turn = T{ $turn }
knockout-plain = { $victor } bat { $fallen }
knockout-evolved = { $victor } bat { $fallen } et évolue en { $form }
knockout-double = { $red } et { $blue } tombent ensemble

working-immune = ×0 pour le type : { $defender } est immunisé.
working-base = { $formula ->
   *[full] Atq { $attack } − Déf { $defence } donne { $base }
    [partial] ⅝ d’Atq { $attack } − ¼ de Déf { $defence } donne { $base }
    [blocked] Déf { $defence } ne laisse passer que ¼ d’Atq { $attack }, soit { $base }
  }
working-type = ×{ $factor } pour le type
working-pokedex = ×{ $ratio } pour le Pokédex ({ $own } % contre { $foe } %)
working-halved = divisé par deux, car { $damage } est sous la Déf
