game: blackguard
title: A Caper from Nothing
about: No preparation and no typing. You get a place, a prize and a mystery, and the dice suggest the rest.
