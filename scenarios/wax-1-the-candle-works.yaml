game: rogue-game
title: "Wax and Wane 1: The Candle Works"
about: The first of three linked scenes. Four warehouses have burned, and each had just taken a crate of candles.
notes: |
  Madame Cerise sells candles that burn down to a core of phosphorus, and buys the ruins cheaply.
  Won or lost, press Next scene and go on to part 2. If the run is lost, the party leaves with half the book.
goal: Take the order book from the office over the vats.
side_goals:
  - Cut one of the black candles open
light_dice: 3

party:
  shadow_dice: 6
  members: [Ida Quill, Big Osgood, Tuppence]

zones:
  - name: The Loading Dock
    guards:
      - kind: Dipper
        note: Two of them, sharing a cigarette well away from the crates.
    obstacles:
      - name: A rusty roller door
        note: It shrieks if it is raised above knee height.
      - A floor glazed with forty years of drips
  - name: The Dipping Hall
    notes: The black candles hang apart, behind wire. Cut open, one smells of garlic and begins to smoke.
    guards:
      - kind: Dipper
        patrols: 2
      - kind: Night Foreman
    obstacles:
      - Racks of tapers that chime when brushed
      - A catwalk over the hot vats
  - name: The Office
    notes: The book's last order is for tomorrow night, to the Alhambra Ballroom.
    guards:
      - kind: Night Foreman
        note: Comes up for his sandwiches on the hour.
    obstacles:
      - Glass walls on three sides
      - A desk drawer sealed with a thumbprint in wax

guards:
  - name: Dipper
    number: 2
    reaction:
      1-3: Takes them for the day shift, come early
      4-5: Picks up a stirring paddle
      6: Pulls the steam whistle
    movement: From vat to vat, backwards, dragging a rack
  - name: Night Foreman
    reaction:
      1-4: Bellows for a name and a number
      5-6: Locks the nearest door, and waits
    movement: One round of the works each hour
    special: Has lost his sense of smell.
