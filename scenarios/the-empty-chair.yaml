game: bid-on-blood
title: The Empty Chair
about: The old man is in the river and four bosses want his seat. Eighteen home-made assassins, each with a trick.
notes: The designer's own assassin cards are lost. These are gmkit's, so change them as you please.

bosses: [Vesna, Lucky Tom, Odessa, Marchetti]

# The rules enforce every key but text, which the table applies by hand with Move money.
assassins:
  - name: The Heiress
    purse: 4000
  - name: Penny Dreadful
    purse: 2000
    turns: equal
  - name: The Banker
    purse: 5000
    deaf: true
    least_bid: 3000
  - name: Two-Bit Tully
    purse: 1000
  - name: The Maestro
    least_fee: 4000
  - name: Madame Sable
    least_fee: 3000
    turns: never
  - name: Union Joe
    least_fee: 2000
  - name: Old Ironsides
    least_bid: 4000
  - name: The Eel
    least_bid: 3000
    turns: equal
  - name: Nine Lives
    least_bid: 2000
    purse: 1000
  - name: Sister Silence
    deaf: true
  - name: The Anvil
    deaf: true
    turns: never
  - name: Honest Abel
    turns: never
  - name: Weathervane
    turns: equal
  - name: The Florist
    least_bid: 2000
    text: Sends each boss shot one card from this purse.
  - name: Mother Thimble
    turns: never
    text: In Town, gives the poorest boss 1000.
  - name: The Taxman
    deaf: true
    text: In Town, takes the richest boss's smallest card.
  - name: Whisper
    least_fee: 2000
    text: In Town, nobody may speak until the reveal.
