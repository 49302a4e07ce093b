game: blacksad
title: "Wax and Wane 3: The Alhambra"
about: The last of three linked scenes. Three hundred dancers, one chandelier, and sixty black candles burning down.
notes: |
  The fight is in the loft over the ballroom. The candles reach their cores at the end of page 4.
  Winching up the chandelier is a Fortitude challenge at difficulty 2, and dousing it is Reflexes at 1.
  Madame Cerise watches from behind the water tank. Reveal her when somebody touches the winch.
include: [wax/party.yaml, wax/bestiary.yaml]

cast:
  - name: Madame Cerise
    animal: crow
    fortitude: 2
    reflexes: 4
    willpower: 4
    intellect: 4
    drive: 2
    traits: {Has read the policy: 2}
    attack: pistol
    hidden: true
    notes: Once injured, she offers the names of her buyers in return for the fire escape.
