# A run with more than one way through. It is gmkit's own, and so is its picture.
game: rogue-game
title: The Glass Orchard
about: Under the boilers or over the roof? Steal back a village's last seed before the gardeners wake.
goal: Take the Winter Pear's one seed from the Seed Room.
side_goals:
  - Bring out the Margravine's grafting book
notes: |
  The tunnels are short and well watched. The roof is longer and quieter, and gives the party **two** breathers.

  When *Dawn* fills, the day gardeners come in: turn on **Daylight**.
light_dice: 3
spend: 4
round_minutes: 10

counters:
  - {name: Dawn, of: 8, every: zone, public: true}
  - {name: Cracked panes, of: 3}

party:
  shadow_dice: 7
  members: [Marit, Osk, Tansy, Old Fenn]

zones:
  - name: Carters' Yard
    exits: [Boiler Tunnels, Rain Gutters]
    read_aloud: |
      Snow lies on every roof but one. An acre of glass glows green in the dark, and meltwater ticks from its eaves.
      You unfold the plan that the sacked under-gardener drew for you.
    image: pictures/glass-orchard.png
    guards:
      - {kind: Night Gardeners, note: Unloading dung by one lantern.}
      - {kind: Watch Geese, patrols: 2}
    obstacles:
      - {name: Fresh snow that keeps every footprint, note: The dung cart's ruts are bare all the way to the wall.}
      - {name: A coal hatch with a padlock, note: Its hinge pins slide out by hand.}

  - name: Boiler Tunnels
    light_dice: 4
    exits: [Palm House]
    read_aloud: The heat takes your breath. Pipes as thick as a horse run off into red light, and somewhere a shovel scrapes.
    guards:
      - {kind: Stokers, patrols: 2}
    obstacles:
      - {name: A valve that spits steam across the passage, note: It knocks three times before it blows.}
      - Clinker that crunches underfoot

  - name: Rain Gutters
    read_aloud: The gutter is a lead trough one boot wide. Warm air leaks from the vents and smells of oranges.
    guards:
      - {kind: Watch Geese, note: Roosting against a chimney.}
    obstacles:
      - {name: A downpipe sheathed in ice, note: The brackets are sound. The pipe is not.}

  - name: Roof of Panes
    read_aloud: Treetops press against the glass beneath your knees. Far below, a lantern moves along a path.
    guards:
      - {kind: Night Gardeners, note: They look up only if something falls.}
    obstacles:
      - {name: Panes that creak under any weight, note: "For each contest lost, count one *Cracked pane*. At three, someone goes through."}
      - {name: A vent that opens and shuts by itself, note: A wax rod works it. A warm hand holds it open.}

  - name: Palm House
    exits: [Seed Room, Potting Shed]
    read_aloud: It is midsummer in here. Leaves as broad as doors drip on the path, and every flower has turned to face you.
    guards:
      - {kind: Night Gardeners, patrols: 2}
      - {kind: Tattle Vine}
    obstacles:
      - {name: A brass door with no keyhole, note: It opens when the fern beside it is watered.}

  - name: Potting Shed
    light_dice: 1
    exits: [Palm House]
    read_aloud: Clay pots are stacked to the rafters. An old man sleeps in a barrow, with a green book open on his chest.
    obstacles:
      - {name: The book rises and falls with his snores, note: He will not stir if something as heavy takes its place.}
    notes: A dead end, with the grafting book in it.

  - name: Seed Room
    final: true
    read_aloud: A thousand small drawers climb the walls. One of them is furred with frost.
    guards:
      - {kind: Tattle Vine, note: Trained through the drawer handles.}
    obstacles:
      - {name: The drawer is frozen shut, note: Breath thaws it in a round. A flame wakes the vine.}

guards:
  - name: Night Gardeners
    number: 2
    reaction: {1-3: Call out to ask who is there, 4-5: Come to look with a billhook, 6: Ring the frost bell}
    movement: From thermometer to thermometer
    special: Notice any draught at once
  - name: Watch Geese
    number: 6
    reaction: {1-2: Hiss and follow, 3-6: Honk until someone comes}
    movement: Toward anything that might be food
  - name: Stokers
    number: 3
    reaction: {1-4: Take you for the next shift and hand you a shovel, 5-6: Hammer a warning on the pipes}
    movement: Between the coal heap and the fire
    special: Half deaf, but they see every shadow
  - name: Tattle Vine
    reaction: Repeats the last thing it heard, louder each round
    movement: A yard a round, toward warmth
    special: Blind
