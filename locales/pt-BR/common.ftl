stat-level = Nv. { $level }
stat-hp = { $hp } PS
stat-hp-of = { $hp }/{ $max } PS
stat-line = Atq { $attack } · Def { $defence } · Vel { $speed }
