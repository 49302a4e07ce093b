# The example from “Draft 1 of the Rogue Game” (The Marquisat, 2019), retold in gmkit's words.
# The party, the goal, the side goals and the read-aloud text are gmkit's own.
# So is every hp and ac.
game: rogue-game
title: Stronghold of the Witchmother
about: Cross the fields, the wall and the halls by night. The Marquisat's example, with a sample party to change.
goal: Reach the Witchmother's bedchamber unseen.
side_goals:
  - Steal one of her charms
light_dice: 5

party:
  system: osr
  members:
    - {name: Ilsa, wisdom: 1, intelligence: 0, charisma: 1, savvy: 24, athletics: 12, proficiency: 2, dexterity: 3, hp: 11, ac: 13}
    - {name: Bram, wisdom: 1, intelligence: 0, charisma: 0, savvy: 9, athletics: 21, proficiency: 2, dexterity: 0, hp: 16, ac: 15}
    - {name: Odile, wisdom: 0, intelligence: 2, charisma: 0, savvy: 17, athletics: 6, proficiency: 3, dexterity: 1, hp: 8, ac: 11}
    - {name: Pike, wisdom: 0, intelligence: 1, charisma: 1, savvy: 8, athletics: 15, proficiency: 2, dexterity: 4, hp: 10, ac: 14}

zones:
  - name: Fields
    read_aloud: >-
      The barley stops, and nothing has been let grow beyond it. Across the bare ground the stronghold squats against
      the stars, with *one window lit*. Somewhere ahead, a dog has just stopped barking.
    notes: It is night.
    guards:
      - kind: Castle Guardsmen
        patrols: 5
        note: Looking out from the wall, with bows, hot oil and alarm bells to hand.
      - kind: Blink Dogs
        note: They quarter the ground at a walk, nosing out whatever hides.
      - name: Bewitched ravens
        note: They mob any intruder who has been spotted.
    obstacles:
      - name: Patches of freshly turned earth
        note: Each is a thin skin over a **spiked pit**.
      - A moat, twenty feet across
      - Searchlights that sweep from the wall with no pattern

  - name: Wall and Courtyard
    read_aloud: >-
      The wall is wet, and warmer than stone should be. Boots pass overhead, pause, and go on. Beyond lies a pale
      yard full of statues, every one of them with its **mouth a little open**.
    guards:
      - kind: Castle Guardsmen
        patrols: 5
        note: On the wall. These are the very five that watch the fields.
      - kind: Gargoyles
        patrols: 4
        note: North, south, east and west.
      - kind: Castle Guardsmen
        patrols: 5
        note: Another five, circling the edge of the yard.
    obstacles:
      - Gravel and dead leaves that crunch underfoot
      - name: Statues with open mouths
        note: They break into song when anyone comes near.

  - name: Interior
    read_aloud: >-
      Inside, it smells of tallow and cloves. Portraits crowd the walls up to the rafters, though several of the
      frames are empty. Far above you, somebody is *humming a lullaby*.
    guards:
      - kind: Castle Guardsmen
        patrols: 10
        note: Six of the ten are asleep in the barracks.
      - kind: Sentient Paintings
        patrols: 5
        note: They travel by way of pictures and mirrors.
      - kind: The Mother's Daemon
        note: Her own conjuring. It lurks at her bedchamber door.
    obstacles:
      - name: Stairs that grind and shift
        note: They keep still while a hand stays on the rail.
      - name: Doors that open on blank wall
        note: The wall is an illusion.
      - name: Rats, watching from the skirting
        note: They swarm any night walker who lacks her charm.
      - Corridors lit stark white, with no shadow to stand in

guards:
  - name: Castle Guardsmen
    number: 3
    reaction: Shout the alarm and close to fight
    hp: 1d8
    ac: 14
    movement: The walls, the yard and the halls
    special: 1 HD each. Breastplate (medium armor), crossbow, long sword, spear, dagger.
  - name: Blink Dogs
    number: 2
    reaction: Shriek like a dying woman, vanish, then attack
    hp: 2d8
    ac: 13
    movement: The fields
    special: Teleport up to 30 feet, then bite and claw.
  - name: Gargoyles
    number: 1
    reaction: Take wing with her anthem on their lips, and dive
    hp: 4d8
    ac: 16
    movement: The courtyard
    special: They fly. Blades do nothing to them, and their fists land like boulders.
  - name: Sentient Paintings
    number: 1
    reaction: Flit through the frames to fetch the Guardsmen
    movement: Anywhere indoors
    special: Three frames a turn, with 1d8 paintings in any room or hall. One dies if the frame it is in is destroyed.
  - name: The Mother's Daemon
    number: 1
    reaction:
      1-2: Offers its help, for a blood sacrifice and the Witchmother's death
      3-4: Attacks
      5-6: Rouses the Witchmother
    movement: Her bedchamber, and nowhere else
    special: >-
      Unseen except for its shadow, and harmed only by spells and magic weapons. It tries possession with a free
      Light Die; only magic, or knocking the victim out, ends that. Holy water, prayer or breaking its doorway
      banishes it.
