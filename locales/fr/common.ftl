stat-level = N. { $level }
stat-hp = { $hp } PV
stat-hp-of = { $hp }/{ $max } PV
stat-line = Atq { $attack } · Déf { $defence } · Vit { $speed }
