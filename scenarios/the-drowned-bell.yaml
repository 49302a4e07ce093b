game: blackguard
title: The Drowned Bell
about: A masked ball in a sinking palace, and a handbell that rings by itself. Two capers, by the book.
notes: The bell rings at every high tide. Let the Criminal hear it, far off, whenever Alert reaches a new band.

criminal:
  name: Linnet
  description: A chimney sweep's daughter, who has been inside all the best houses.
  good: stealth
  average: breaking
  bad: charm

place: The Palazzo Verrane, on the night of the flood ball
prize: A silver handbell, dredged from the lagoon
mystery: Why does it ring by itself at high tide?
answer: It is answering its twin, which the Harbour Master keeps in the tide tower, and rings on purpose.
obstacles:
  - The water gate is chained, and a boatman dozes beside it with the guest list on his knee.
  - The ballroom is ankle deep. Two hundred masks are waltzing between you and the stairs.
  - A gallery of mirrors, where the Contessa's aunt plays patience and misses nothing.
  - The door to the tower has no keyhole, only a ring of brass fish that turn.
  - The bell hangs in a glass tank with an eel. The tide is nearly in.
cover:
  - Mist rolling in off the canal
  - A stack of upturned gondolas
  - A rail of spare cloaks and masks
  - Scaffolding that holds up the east wall
people:
  - A seasick violinist
  - A duellist looking for his second
  - The man who works the pumps
  - Twins who have swapped costumes
barriers:
  - A door swollen shut with damp
  - A sluice with a rusted wheel
  - A portcullis, half under water
  - Shutters wired to a gong
swag:
  - A mask sewn with seed pearls
  - A gilt sugar dolphin
  - The Contessa's dance card
  - A flask of violet liqueur

sequels:
  - place: The tide tower, at the end of the sea wall
    prize: The bell's twin
    mystery: Whom is the Harbour Master calling?
    answer: His daughter, who went down with the pilot boat. Lately something has begun to ring back.
    obstacles:
      - Half a mile of sea wall, swept by a lamp and by every seventh wave.
      - Customs men are sharing out a seized cargo in the only doorway.
      - The stair has been taken out. There is a cargo hoist, padlocked.
      - The tide engine fills a whole floor, and every part of it moves.
      - The Harbour Master sleeps in his chair, with the bell's cord tied to his wrist.
    cover: [Nets hung up to dry, The blast of the foghorn, A heap of marker buoys]
    people: [A lamp trimmer who hates heights, A smuggler come to complain, A clerk of the tides]
    barriers: [A storm door barred from inside, A hatch crusted with salt, A cabinet of sealed charts]
    swag: [A brass sextant, A lump of ambergris, A tin of confiscated saffron]
