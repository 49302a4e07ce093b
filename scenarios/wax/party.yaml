# The three who go through Wax and Wane. Each of its fights includes this file, so they are typed only once.
game: blacksad

cast:
  - name: Ida Quill
    role: main
    animal: fox
    fortitude: 2
    reflexes: 4
    willpower: 3
    intellect: 4
    traits: {Insurance assessor: 2, Never forgets a figure: 1}
    attack: pistol
  - name: Big Osgood
    role: main
    animal: bull
    fortitude: 5
    reflexes: 3
    willpower: 2
    intellect: 2
    traits: {Piano mover: 2}
    attack: fists
  - name: Tuppence
    role: main
    animal: hare
    fortitude: 3
    reflexes: 5
    willpower: 2
    intellect: 2
    traits: {Grew up on roofs: 2}
    attack: club
