game: blackguard
title: The Midnight Mail
about: A confidence trickster, a night train and a parcel addressed to a dead man. Three capers, with bribes and equipment.
notes: Swag is worth having here. Remind the Criminal to go shopping between capers.

house_rules:
  equipment: true
  bribes: true

criminal:
  name: Dr. Quill
  description: Not a doctor. Has a first-class manner and a third-class ticket.
  good: charm
  average: stealth
  bad: breaking

place: The midnight mail train, northbound in snow
prize: A parcel addressed to a dead man
mystery: Who has been signing for his post?
answer: He has. The parcel holds next month's disguise, and a cloakroom ticket from the Hotel Boreal.
obstacles:
  - The ticket inspector is two compartments away, and coming closer.
  - A regimental dinner has taken over the dining car, and nobody leaves before the toasts.
  - The sleeping car is locked at both ends. Its roof is sheet ice.
  - Six sorters work elbow to elbow in the post van, and know each other's coughs.
  - name: The registered cage has two locks, a guard and a mastiff.
    note: The guard has one key, and the mastiff wears the other.
cover: [A long tunnel, Steam from a burst heating pipe, An empty upper berth, A heap of mailbags]
people: [A bride travelling alone, A steward owed three months' wages, A detective on holiday, A sleepless bishop]
barriers: [A frozen coupling door, A window that opens four inches, A wired and sealed hamper, A sliding steel gate]
swag: [A sheet of misprinted stamps, The regiment's silver goat, A sable muff, A case of cigars]

sequels:
  - place: The Hotel Boreal, shut for the winter
    prize: The suitcase in locker 41
    mystery: What was worth dying for, on paper?
    answer: One half of a printing plate for the new banknote. The other half never left the Mint.
    obstacles:
      - The drive is unbroken snow, in full view of the caretaker's lodge.
      - The revolving door is bolted, and somebody is playing the piano inside.
      - A film crew has the lobby, and is one corpse short.
      - The cloakroom has been bricked up, quite recently.
      - The dead man is sitting on the suitcase, eating a sandwich.
  - place: The Mint, on its open day
    prize: The other half of the plate
    mystery: Whose face is on the new banknote?
