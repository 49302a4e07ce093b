game: blacksad
title: Last Call at the Blue Heron
about: A first fight, in fifteen minutes. A jazz cellar at closing time, a debt, and three men who came to collect it.
notes: |
  The collectors have their backs to the stairs, so the fight opens with a surprise page.
  They want the trumpet case, not a corpse. When Mr. Tallow falls, the others run.

cast:
  - name: Nora Sable
    role: main
    animal: cat
    fortitude: 3
    reflexes: 4
    willpower: 3
    intellect: 3
    traits: {Ex-cop: 2, Reads a room: 1}
    attack: club
  - name: Deacon
    role: main
    animal: bear
    fortitude: 5
    reflexes: 3
    willpower: 3
    intellect: 2
    traits: {Prizefighter: 3}
    attack: fists
  - name: Mr. Tallow
    animal: gator
    fortitude: 3
    reflexes: 4
    willpower: 2
    intellect: 3
    drive: 1
    traits: {Quick with a razor: 2}
    attack: knife
    notes: Polite to the last. Spends his Drive to cut in once he has been hurt.
  - name: Collector
    count: 2
    animal: dog
    fortitude: 2
    reflexes: 2
    willpower: 1
    intellect: 2
    attack: club
    aware: false
    notes: Busy holding the trumpeter upside down.
