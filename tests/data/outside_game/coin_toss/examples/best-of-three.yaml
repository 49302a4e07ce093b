game: coin-toss
title: Best of Three
secret: The coin is loaded.
