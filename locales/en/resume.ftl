resume-title = ⏯️ Which game?
resume-battle = { $title } · turn { $turn }
resume-risk = Risk
resume-challenge = Challenge, not yet answered
resume-against = Against { $name }
resume-deadline = ⏳ Time runs out { $when }
resume-button = Resume { $number }
unfinished-battle = You haven't finished **{ $battle }**. Resume it, or forfeit it and start the battle that you asked for. Your record stays as it is.
unfinished-button-resume = Resume
unfinished-button-instead = Forfeit and start new

refusal-resumed = You already had this battle under way. Finish or forfeit it to start another.
