game: bid-on-blood
title: Three at the Wake
about: A first game, in ten minutes. Three bosses and plain assassins, with every reveal explained step by step.
bosses: [Aunt Rosa, Dutch, Carmine]
