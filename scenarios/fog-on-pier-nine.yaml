game: blacksad
title: Fog on Pier Nine
about: The handover is a trap. A rifle on the crane, dockers in the fog, and the harbor police on their way.
notes: |
  Magpie is hidden: the players' screen shows no trace of her until you reveal her.
  Add the Harbor Cops on page 3, or at the second gunshot. They arrest whoever is still standing.

cast:
  - name: Nora Sable
    role: main
    animal: cat
    fortitude: 3
    reflexes: 4
    willpower: 3
    intellect: 3
    traits: {Ex-cop: 2, Reads a room: 1}
    attack: pistol
  - name: Deacon
    role: main
    animal: bear
    fortitude: 5
    reflexes: 3
    willpower: 3
    intellect: 2
    traits: {Prizefighter: 3}
    attack: fists
    aware: false
  - name: Flash Lindy
    role: main
    animal: hare
    fortitude: 2
    reflexes: 5
    willpower: 2
    intellect: 3
    traits: {Press photographer: 2, Slippery: 1}
    attack: club
    aware: false
  - name: Boss Carrow
    animal: bull
    fortitude: 4
    reflexes: 3
    willpower: 3
    intellect: 3
    protection: 1
    drive: 2
    traits: {Runs the docks: 2}
    attack: pistol
    notes: The ledger is in his coat, which is why it stops bullets. He bargains once he is injured.
  - name: Docker
    count: 3
    animal: rat
    fortitude: 2
    reflexes: 2
    willpower: 1
    intellect: 2
    attack: knife
    notes: Paid by the hour.
  - name: Magpie
    animal: crow
    fortitude: 2
    reflexes: 4
    willpower: 2
    intellect: 4
    traits: {Patient: 1}
    attack: rifle
    hidden: true
    notes: In the cab of the crane. An Intellect challenge at difficulty 1 spots the muzzle flash.
  - name: Harbor Cop
    count: 2
    animal: dog
    fortitude: 3
    reflexes: 3
    willpower: 2
    intellect: 2
    attack: club
    late: true
