marks-key = A solas contra 1️⃣, 2️⃣…: 🟩 gana, ⬜ reñido, 🔻 pierde
marks-tap = Pulsa los nombres en orden; otra vez, deshace.
