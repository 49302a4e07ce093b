import gmkit
from tests.playing import session_of

MIDDLE = 17  # the move that screenshots show
KEYS = "nnzz"  # the benchmark presses these in turn: two turns, and undo both
GAFF = "Old Mother Gaff"


def story():
    """A whole fight, as a table might play it."""
    session = gmkit.start("ambush-at-the-ford", seed=4)
    do = session.do

    def strike(who, damage):
        do("hurt", who=who, damage=damage)
        do("next_turn")

    totals = {"Tobit": 21, "Boy in the willow": 17, "Maren": 14, GAFF: 12, "Eel-catcher 1": 9}
    do("initiative", totals=totals, dice=[6])
    strike("Eel-catcher 2", 14)
    strike("Sister Wen", 4)
    strike(GAFF, 9)
    do("add_tag", who="Maren", tag="prone")
    strike("Maren", 13)
    do("add_tag", who="Tobit", tag="netted", lasts=2)
    for _ in range(3):
        do("next_turn")
    do("hurt", who="Eel-catcher 1", damage=3)
    do("next_turn")
    do("reveal", who="Boy in the willow")
    do("next_turn")
    do("remove_tag", who="Maren", tag="prone")
    strike(GAFF, 8)
    do("add", name="The Great Eel", dice=[10, 6, 3, 8, 5])
    do("next_turn")
    strike("Eel-catcher 3", 14)
    strike("Maren", 11)
    do("heal", who="Maren", points=9)
    do("next_turn")
    do("note", text="Tobit cuts himself free, and keeps the net.", public=True)
    strike(GAFF, 12)
    for who in ("Eel-catcher 1", "Boy in the willow", "The Great Eel"):
        do("remove", who=who)
    do("end_fight")
    return session


def crowded():
    """The largest fight that the board must stay quick in."""
    party = [{"name": name, "side": "party", "hp": 30, "ac": 15} for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
    foes = [{"name": name, "count": 5, "hp": "2d8"} for name in ("Orc", "Wolf", "Goblin", "Rat", "Bat")]
    return session_of(game="fight", cast=party + foes)


def awkward():
    """Positions with long names and a lot in play, which must still be easy to read."""
    names = ("Bartholomew Quillfeather III", "Ysolde Marchbanks-Okonkwo", "Pip")
    party = [{"name": name, "side": "party", "hp": 120, "ac": -2, "initiative": 9} for name in names]
    boss = {"name": "The Thrice-Drowned Abbot of Saltmarsh", "hp": 1200, "ac": 22, "initiative": 25}
    boss["notes"] = "Three attacks with the censer, +9, 2d8+5. Anyone struck must save or choke. " * 5
    lurker = {"name": "Thing Beneath the Altar", "hidden": True}

    def fight(guards):
        cast = [*party, boss, {"name": "Barnacled Acolyte", "count": guards, "hp": 9}, lurker]
        session = session_of(game="fight", title="The Last Vespers at the Abbey Under the Tide", cast=cast)
        for tag in ("frightened of the abbot", "poisoned", "prone"):
            session.do("add_tag", who=names[0], tag=tag, lasts=3)
        session.do("hurt", who=names[1], damage=100)
        session.do("knock_down", who=names[2])
        session.do("hurt", who="Barnacled Acolyte 2", damage=9)
        return session

    ended = fight(2)
    ended.do("end_fight")
    return [fight(6), fight(13), fight(24), ended, session_of(game="fight")]


def busy(session):
    """A few moves that can be played for ever, and leave KEYS working."""
    session.do("hurt", who="Ann", damage=3)
    session.do("heal", who="Ann", points=3)
    session.do("next_turn")
