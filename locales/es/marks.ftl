marks-key = A solas vs. 1️⃣2️⃣…: 🟩 gana ⬜ reñido 🔻 pierde
marks-tap = Pulsa los nombres en orden; otra vez, deshace.
