mod-reason = Motif : { $reason }

refusal-banned = Tu n’as plus le droit de jouer à Tallgrass sur ce serveur. Parles-en à sa modération. Tu peux toujours jouer en MP avec moi.
refusal-banned-until = Tu n’as plus le droit de jouer à Tallgrass sur ce serveur. L’interdiction prend fin { $when }, et tu peux toujours jouer en MP avec moi.
refusal-account-too-new = Sur ce serveur, les parties classées et les tournois exigent un compte Discord d’au moins { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }. Ce sera ton cas { $when }. D’ici là, essaie un `/challenge` non classé.
