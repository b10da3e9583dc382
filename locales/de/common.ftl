stat-level = Lv. { $level }
stat-hp = { $hp } KP
stat-hp-of = { $hp }/{ $max } KP
stat-line = Ang { $attack } · Vert { $defence } · Init { $speed }
