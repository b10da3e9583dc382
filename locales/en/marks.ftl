### Marks, and tapping names into an order. They share a phone's screen with two teams, so keep each to a line.

marks-key = Alone vs foe 1️⃣2️⃣…: 🟩 wins ⬜ close 🔻 loses
marks-tap = Tap names in fighting order, again to undo.
