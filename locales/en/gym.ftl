### /gym

gym-command = This server's three gyms: see who holds them, and take one
help-gym = `/gym` take a gym, and hold it
gym-gyms = Gyms
gym-mode = { $mode ->
    [set] Set
    [rotate] Rotate
   *[optimise] Optimise
  }
gym-name = { $mode ->
    [set] Set Gym
    [rotate] Rotate Gym
   *[optimise] Optimise Gym
  }
gym-held = { $days ->
    [one] { $days } day
   *[other] { $days } days
  } · { $defences ->
    [one] { $defences } defence
   *[other] { $defences } defences
  }
gym-footer = Beat a holder to take their gym. One try at each a day.
gym-alt = { $gym }: { $team }.

gym-holder = Held by { $holder } (not in fighting order):
gym-your-team = Your team · { $spent }/{ $budget } pts
gym-suggested = Suggested
gym-no-suggestions = To do better, remove a Pokémon and see what else fits.
gym-in-place-of = for { $pokemon }
gym-few-types = You have fewer types than they do, so you hit less hard.
gym-stakes = **Fight** is today's one try, and makes this team public. Win, and it holds the gym.
gym-gives-up = Your { $gym } then goes back to a computer.
gym-menu-add = Add a Pokémon, best marks first
gym-button-fight = Fight
gym-button-order = Order
gym-button-done = Done

gym-order-rule = { $mode ->
    [set] The first fights until it faints, then the next.
    [rotate] They take turns, from the first.
   *[optimise] The lowest HP fights first, so order only breaks ties.
  }
gym-order-saved = **Your order:** { $order }
gym-order-new = **After Save:** { $order }
gym-own-footer = A Replay shows the order that fought, so change it when you like. You lose the gym after { $days } days without playing here.

gym-taken = 🏟️ { $challenger } takes the gym from { $holder }!
gym-defended = { $drawn ->
    [yes] 🛡️ { $challenger } only draws, so { $holder } keeps the gym. Defences: { $defences }.
   *[no] 🛡️ { $holder } keeps the gym against { $challenger }. Defences: { $defences }.
  }
gym-lost = { $mention }, you have lost the { $gym }.
gym-won = The gym is yours. The Replay shows your order, so you may want to change it.
gym-not-won = The gym held. You can try it again after midnight UTC, and the Replay shows the order that beat you.

gym-digest = 🏟️ **Gyms:** { $holders }
gym-digest-season = 🏟️ **Gyms, { $month }:** { $podium }

ladder-option-game-gyms = gyms
gym-ladder-way-in = Take a gym with `/gym` to join.
gym-ladder-note = Equal days rank by defences. A medal takes a whole day.

refusal-gym-tried = You have had today's try at that gym. You get another at midnight UTC.
refusal-gym-changed = The gym changed hands while you were picking. The marks are now against its new holder, and you still have your try.
refusal-gym-not-yours = You no longer hold that gym. See who does with `/gym`.
refusal-gym-outdated = The roster has changed since you began picking. Start again with `/gym`; you still have your try.
