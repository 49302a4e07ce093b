game: rogue-game
title: The Toll House
about: A first try, in ten minutes. Two zones, a goose, and a ledger with your names in it.
goal: Get the ledger out of the upstairs office.
side_goals:
  - Leave a forged page behind
light_dice: 3

party:
  shadow_dice: 5
  members: [Wick, Marlow, Tansy]

zones:
  - name: The Bridge Yard
    notes: Press Contest when you want to make something hard, and say why it is. Otherwise it just works.
    guards:
      - kind: Toll Keeper
      - kind: The Goose
        note: Asleep in the handcart, probably.
    obstacles:
      - A gate with a bell on a spring
      - Thirty feet of moonlit cobbles
  - name: The Counting Room
    guards:
      - kind: Toll Keeper
        note: The night clerk, adding the same column again.
    obstacles:
      - name: A creaky old stair
        note: Only the ninth step groans.
      - The ledger is chained to its desk

guards:
  - name: Toll Keeper
    reaction:
      1-3: Calls out, and comes to look with a lantern
      4-5: Names a price for having seen nothing
      6: Runs for the watch
    movement: From the stove to the gate and back
    special: Deaf in the left ear.
  - name: The Goose
    reaction: Honks until somebody comes
    movement: Wherever it likes
    special: Can be bought with bread.
