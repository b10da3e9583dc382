### /expedition. Each screen has to fit a phone, so keep these short.

expedition-command = This week's run of 12 stages, the same for everyone
help-expedition = `/expedition` one hard run a week

expedition-title = 🧭 Expedition { $week }
expedition-goal = Clear { $stages } stages with { $lives } lives.
expedition-pick = Pick { $count ->
    [one] { $count } starter
   *[other] { $count } starters
  }
expedition-attempt = Attempt { $attempt } of { $attempts }
expedition-practice = Practice
expedition-late = Not scored: its week is over
expedition-best = best { expedition-score }
expedition-ends = ends { $when }
expedition-spends = Picking starters spends it. Your best counts.
expedition-practice-note = Your scored attempts are spent, so this one earns nothing.
expedition-left-over = A new expedition is open, but your run from { $week } is unfinished, at stage { $stage }. It can no longer score. Resume it, or end it and see this week's.
expedition-button-this-week = End it and see this week's

expedition-twist-inverse = Upside down
expedition-rule-inverse = every type matchup is reversed.
expedition-twist-small-team = Travel light
expedition-rule-small-team = teams hold only four.
expedition-twist-sharp = Sharp edges
expedition-rule-sharp = type matchups count twice over.
expedition-twist-set = Stand your ground
expedition-rule-set = battles are in Set, so a fighter stays in until it faints.
expedition-twist-few-types = Small world
expedition-rule-few-types = only four types live here.
expedition-twist-growth = Growth spurt
expedition-rule-growth = a level that brings no evolution adds three times as much.
expedition-twist-full-pokedex = Old hands
expedition-rule-full-pokedex = everyone starts with a full Pokédex.

## Before a stage

expedition-stage = 🧭 Stage { $stage }/{ $stages }
expedition-attacks = always attacks
expedition-specials = Special every { $turns } turns
expedition-your-line = **Your line**
expedition-your-line-meets = { expedition-your-line } → foe it meets first
expedition-evolves = can evolve
expedition-stats-key = Stats: HP/Atk/Def/Spd
expedition-order-rotate = Each fights a turn, then goes to the back.
expedition-order-set = Each stays in until it faints.
expedition-button-fight = Fight
expedition-button-by-turns = Play by turns
expedition-button-give-up = Give up
expedition-button-back = Back
expedition-give-up-question = Give up this run? It ends at **{ expedition-score }** with no lives left, and the attempt stays spent.

## A stage's battle

expedition-battle-title = { $practice ->
    [yes] Expedition practice { $stage }/{ $stages }
   *[no] Expedition { $stage }/{ $stages }
  }
expedition-forfeit-cost = It costs a life, as a loss does.
expedition-stage-won = **{ expedition-score }** cleared.
expedition-stage-lost = That cost a life: { $lives } left. You face this stage again, with your team as it was.
expedition-last-life = That was your last life. The run ends at **{ expedition-score }**.
expedition-button-continue = Continue

## Rewards

expedition-choose = 🎁 Take one reward
expedition-make-room = 🎁 Who makes room?
expedition-your-team = 🔴 **Your team** · { $size } of { $limit }
expedition-training = Training
expedition-training-offer = **Training** · everyone gains { $levels } levels
expedition-life = A life
expedition-life-offer = **A life** · one more ♥
expedition-button-pass = Keep my team

## The end

expedition-score = { $cleared }/{ $stages }
expedition-lives-and-turns = { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
  } left · { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }
expedition-cleared = 🏆 You cleared the expedition!
expedition-over = This run is over.
expedition-best-counts = Your best, **{ expedition-score }**, is on `/ladder game:expedition`.
expedition-best-this-week = Your best this week is **{ expedition-score }**.
expedition-attempts-left = { $left ->
    [0] You have no scored attempts left this week.
    [one] You have { $left } scored attempt left this week.
   *[other] You have { $left } scored attempts left this week.
  }
expedition-next = A new expedition opens { $when }
expedition-invitation = Try it yourself with `/expedition`
expedition-button-share = Share
expedition-button-again = New attempt
expedition-button-practise = Practise
expedition-alt = The route, with { $cleared } of { $stages } stages cleared. Lives: { $lives }. The team: { $team }.

expedition-button-last-week = Last week's line
expedition-line-title = 🧭 A winning line for { $week }
expedition-line-note = { $twist }. In these orders, Fight wins every stage.
expedition-line-order = **{ $stage }** · { $team }
expedition-line-take = Then take { $reward }.
expedition-line-swap = Then take { $reward } in place of { $pokemon }.

ladder-option-game-expedition = expedition
ladder-expedition = This week's expedition
ladder-expedition-way-in = Finish a scored `/expedition` this week to join.
ladder-expedition-note = By stages, then lives left, then fewest turns in the battles won.
ladder-expedition-score = { $cleared ->
    [one] { $cleared } stage
   *[other] { $cleared } stages
  } · ♥{ $lives } · { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }
ladder-expedition-last-week = Last week's best

refusal-no-expedition = This bot's data pack allows no expedition this week: none that needs thought could be cleared with it. Try `/daily` or `/tower climb`.
refusal-expedition-is-secret = That would give away this week's expedition. It opens when the week ends, at midnight UTC on Sunday.
refusal-expedition-gone = That week's expedition is no longer kept. Run `/expedition` for this week's.
refusal-expedition-moved-on = Your expedition had already moved on, so that changed nothing. The message now shows where you are.
refusal-expedition-not-latest = That run is no longer your latest. Run `/expedition` to see where you are.

expedition-digest = 🧭 **Expedition:** { $twist }
expedition-digest-ending = { expedition-digest }, ends { $when }
expedition-digest-leaders = { $podium } · best: { $cleared }/{ $stages }
expedition-digest-winners = 🏆 **Last week's expedition:** { $podium }
expedition-button-open = Expedition
