# Who works for the Meridian Candle Company. A latecomer waits off the page until you add them.
game: blacksad

cast:
  - name: Dipper
    count: 2
    animal: rat
    fortitude: 2
    reflexes: 3
    willpower: 1
    intellect: 2
    attack: club
    notes: Waxed to the elbows. A dipper runs when the other one falls.
  - name: Night Foreman
    animal: dog
    fortitude: 4
    reflexes: 2
    willpower: 2
    intellect: 2
    traits: {Voice like a hooter: 1}
    attack: club
    late: true
    notes: Add him if the fight is going too well. He does not know about the fires, and can be told.
