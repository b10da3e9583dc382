resume-title = ⏯️ Which game?
resume-battle = { $title } · turn { $turn }
resume-risk = Risk
resume-challenge = Challenge, not yet answered
resume-against = Against { $name }
resume-deadline = ⏳ Time runs out { $when }
resume-button = Resume { $number }

refusal-resumed = You already had this battle under way. Finish or forfeit it to start another.
