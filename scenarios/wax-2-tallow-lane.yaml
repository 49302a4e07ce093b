game: blacksad
title: "Wax and Wane 2: Tallow Lane"
about: The second of three linked scenes. The way home is one cart wide, and a delivery van is parked across it.
notes: |
  Mr. Snuff wants the order book, and stops fighting the moment that he has it.
  Whoever is hurt here is still hurt in part 3. The party can rest first, but then the dance has begun:
  add the Night Foreman there on page 1.
include: [wax/party.yaml, wax/bestiary.yaml]

cast:
  - name: Mr. Snuff
    animal: gator
    fortitude: 3
    reflexes: 3
    willpower: 2
    intellect: 3
    drive: 1
    traits: {Pinches out lights: 1}
    attack: knife
    notes: In his hatband is a pass for the Alhambra's roof door.
