# My tower. Do not lose this.
game: rogue-game
title: Salt  # working title
light_dice: 3  # was 5
party: {shadow_dice: 6}
zones:
# the wet one
- name: Causeway
  obstacles:
  - Tide pools  # splash
  - Tide pools
  guards: [Warden]
- Lamp room
guards:
- name: Warden
  reaction: Rings the bell
about: A tower in the tide.
