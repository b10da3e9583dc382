### /tower

tower-command = Climb the Battle Tower
tower-command-climb = Fight your next tower battle, starting a run if you need one
tower-command-start = Start a new run
tower-option-enemies = How many to face (default: { $usual })
tower-option-floor = Which floor (default: your highest open one)
tower-command-progress = See your floor, the lives left and who is next
tower-command-quit = Give up your run, which counts as lost

tower-title = 🗼 Battle Tower · Floor { $floor }
tower-battle-title = Tower floor { $floor } · Battle { $number }
tower-lives = { $lives ->
    [0] no lives
    [one] { $hearts } { $lives } life
   *[other] { $hearts } { $lives } lives
  }
tower-your-lives = You have { tower-lives }.
tower-defeated = Enemies defeated: **{ $count }**
tower-enemy-lives = Enemy lives: { $enemies }
tower-best-floor = Best floor: **{ $floor ->
    [0] none yet
   *[other] { $floor }
  }**
tower-next-up = Next up: **{ $enemy }**. Take every enemy life before you lose yours.
tower-beaten = Beaten
tower-footer = Both teams heal before each battle, and keep their levels.
tower-button-next-battle = Next battle
tower-button-next-floor = Next floor
tower-button-by-turns = Play by turns

tower-run-over = 💀 **The run is over** on floor { $floor }. Your Pokémon keep their levels.
tower-cleared = 🎉 **Floor { $floor } cleared!**
tower-floor-open = Floor { $floor } is open.
tower-too-few = Beat at least { $enemies ->
    [one] { $enemies } enemy
   *[other] { $enemies } enemies
  } for it to count.

tower-top = 👑 **You have conquered the Battle Tower!**
tower-summit-story = The last door opens on the sky. The sun is rising, and all { $floors } floors lie below you.
tower-hall-of-fame = Hall of Fame: { $team }
tower-summit-score = { $battles ->
    [one] Your climb stands on the ladder at **{ $battles }** battle.
   *[other] Your climb stands on the ladder at **{ $battles }** battles.
  }
tower-summit-next = The top earns a badge and a shiny: see `/badges`. For a climb where levels don't help, try `/expedition`.
picture-summit = HALL OF FAME
alt-summit = Sunrise on the roof of the Battle Tower, { $floors } floors up. On it: { $team }.

tower-forfeit-cost = It costs you a life.
tower-forfeit-last-life = This is your last life, so your run on floor { $floor } ends.
tower-giving-up-cost = { $left ->
    [one] The run counts as lost, and the **{ $left }** enemy life left is added to your battle count, which the ladder takes at your next best floor.
   *[other] The run counts as lost, and the **{ $left }** enemy lives left are added to your battle count, which the ladder takes at your next best floor.
  } Your Pokémon keep their levels.
tower-ladder-count = Battle count so far: **{ $total }**, including **{ $unfought }** for giving up. The ladder takes it at your next best floor.
tower-quit-question = Give up your run on floor { $floor }?
tower-quit-yes = Yes, give up
tower-restart-question = You're partway through floor { $floor }. Give that run up and start a new one?
tower-restart-yes = Yes, start over
tower-keep-run = Keep my run
tower-restarted = That run is over, and a new one has started.

refusal-no-run = You're not on a tower run. Start one with `/tower climb`.
refusal-not-your-run = This isn't your tower run. Start your own with `/tower climb`.
refusal-run-moved-on = Your tower run has changed since that button was posted, so nothing happened. `/tower climb` goes on from where you are.
refusal-floor-locked = That floor isn't open yet. Your highest is floor { $highest }: clear it to open the next.
