event-registered = { $mark } La Pokédex sube al { $percent }% por ver { $types }.
event-switched = { $mark } Especial: { $sent } entró por { $withdrew }.
event-stayed = { $mark } Especial: { $sent } siguió al frente.
event-hit = { $mark } { $attacker } hizo **{ $damage }** de daño a { $defender }, que quedó con { $hp } PS.
event-final-hit = { $mark } { $attacker } hizo **{ $damage }** de daño a { $defender }.
event-no-effect = { $mark } { $attacker } atacó a { $defender }, pero no le afectó.
event-super-effective = ¡Es supereficaz!
event-not-very-effective = No es muy eficaz.
event-tired = Ambos seguían en pie, así que perdieron 1 PS cada uno.
event-fainted = 💥 { $mark } { $pokemon } se debilitó.
event-outsped = 💥 { $mark } { $pokemon } se debilitó antes de poder atacar.
event-levelled = ⬆️ { $mark } { $pokemon } subió al nivel { $level }.
event-evolved = ✨ { $mark } ¡{ $from } subió al nivel { $level } y evolucionó a { $to }!

knockout-turn = T{ $turn }
knockout-plain = { $victor } venció a { $fallen }
knockout-evolved = { $victor } venció a { $fallen } y evolucionó a { $form }
knockout-double = { $red } y { $blue } cayeron a la vez

working-immune = ×0 por tipo: { $defender } es inmune.
working-base = { $formula ->
   *[full] Atq { $attack } − Def { $defence } da { $base }
    [partial] ⅝ de Atq { $attack } − ¼ de Def { $defence } da { $base }
    [blocked] Def { $defence } solo deja pasar ¼ de Atq { $attack }, que da { $base }
  }
working-type = ×{ $factor } por tipo
working-pokedex = ×{ $ratio } por Pokédex ({ $own }% contra { $foe }%)
working-halved = a la mitad porque { $damage } no llega a la Def
