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
tower-top = That is the top of the tower.
tower-too-few = Beat at least { $enemies ->
    [one] { $enemies } enemy
   *[other] { $enemies } enemies
  } to open the next.

tower-forfeit-cost = It costs you a life.
tower-restart-question = You're partway through floor { $floor }. Give that run up and start a new one? It counts as lost.
tower-restart-yes = Yes, start over
tower-keep-run = Keep my run
tower-restarted = That run is over, and a new one has started.

refusal-no-run = You're not on a tower run. Start one with `/tower climb`.
refusal-not-your-run = This isn't your tower run. Start your own with `/tower climb`.
refusal-run-moved-on = Your tower run has changed since that button was posted, so nothing happened. See `/tower progress`.
refusal-floor-locked = That floor isn't open yet. Your highest is floor { $highest }: clear it to open the next.
