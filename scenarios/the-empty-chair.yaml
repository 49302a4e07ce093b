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
    deaf: yes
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
    deaf: yes
  - name: The Anvil
    deaf: yes
    turns: never
  - name: Honest Abel
    turns: never
  - name: Weathervane
    turns: equal
  - name: The Florist
    text: After shooting a general, sends that boss one card from this purse.
  - name: Mother Thimble
    text: On coming to town, gives the one poorest boss 1000 from the bank.
  - name: The Taxman
    text: On coming to town, takes the one richest boss's smallest card.
  - name: Whisper
    text: While In Town, nobody may speak until the reveal.
