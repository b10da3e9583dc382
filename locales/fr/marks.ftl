marks-key = Seul contre 1️⃣2️⃣… : 🟩 gagne ⬜ serré 🔻 perd
marks-tap = Touche les noms dans l’ordre. Retouche pour annuler.
