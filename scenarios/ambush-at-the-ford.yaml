# gmkit's own example. Its figures suit most games with hit points and a d20.
game: fight
title: Ambush at the Ford
about: Eel-catchers turned robbers hold the crossing. A plain fight for any system, with a sample party to change.
read_aloud: Halfway over, the mule stops dead. The eel traps along the far bank stand up, and they have spears.
notes: The river is waist deep, and the stones are slick. The robbers want the mule, and nobody dead.

cast:
  - {name: Maren, side: party, hp: 24, ac: 17, initiative: d20+1}
  - {name: Tobit, side: party, hp: 16, ac: 14, initiative: d20+4}
  - {name: Sister Wen, side: party, hp: 19, ac: 15}
  - name: Old Mother Gaff
    hp: 27
    ac: 14
    initiative: d20+2
    notes: Boathook +5, 1d10+3, and the target is dragged prone. At half her hit points she whistles for the eel.
  - name: Eel-catcher
    count: 3
    hp: 2d6+2
    ac: 12
    notes: Spear +3, 1d6+1, or a net that holds for 2 rounds. They run once Mother Gaff is down.
  - name: Boy in the willow
    hp: 5
    ac: 13
    initiative: d20+3
    hidden: true
    notes: Sling +4, 1d4+2. He is seen once he misses.
  - name: The Great Eel
    hp: 4d10
    ac: 11
    late: true
    notes: Bite +4, 2d6, at whoever in the water is bleeding most. It takes no sides.
