import gmkit
from tests.playing import session_of

MIDDLE = 21  # the move that screenshots show
KEYS = "aazz"  # the benchmark presses these in turn: attack, apply, and undo both


def story():
    """A whole fight, as a table might play it."""
    session = gmkit.start("fog-on-pier-nine", seed=9)
    do = session.do

    def strike(target, kind, dice, scratch=False, **more):
        do("attack", target=target, kind=kind, dice=dice, **more)
        do("resolve", scratch=scratch, end=True)

    strike("Deacon", "rifle", [5, 2, 3, 1, 2, 4])
    do("challenge", characteristic="intellect", difficulty=1, trait=1, dice=[5, 3, 2, 4, 2, 3])
    do("resolve", end=True)
    do("reveal", who="Magpie")
    strike("Nora Sable", "pistol", [4, 6, 2, 3, 3, 5], scratch=True)
    for _ in range(3):
        do("end_strip")
    do("drive", who="Deacon")
    strike("Docker 1", "fists", [4, 5, 3, 6, 6, 2], tension=1, trait=3)
    strike("Docker 2", "club", [6, 4, 1, 5, 2, 3])
    strike("Nora Sable", "rifle", [2, 4, 1, 3, 5, 2])
    do("attack", target="Boss Carrow", kind="pistol", tension=1, dice=[5, 2, 3, 4, 4, 1])
    do("reroll", die=6, dice=[3])
    do("use_trait", trait=2)
    do("resolve", end=True)
    strike("Flash Lindy", "pistol", [6, 5, 4, 6, 2, 3])
    strike("Deacon", "knife", [1, 2, 4, 4, 1, 3])
    strike("Deacon", "knife", [4, 6, 6, 2, 5, 3])
    do("note", text="Lindy got the whole thing on film.", public=True)
    do("recover")
    do("end_strip")
    session.undo()
    strike("Docker 2", "club", [4, 4, 5, 2, 1, 3])
    do("delay")
    strike("Boss Carrow", "pistol", [6, 5, 4, 3, 6, 2], tension=1, trait=2)
    do("recover")
    do("end_strip")
    strike("Docker 3", "fists", [4, 4, 2, 6, 6, 3], tension=2, trait=3)
    do("add", name="Harbor Cop")
    do("remove", who="Magpie")
    do("end_fight")
    return session


def crowded():
    """The largest fight that the board must stay quick in."""
    mains = [{"name": name, "role": "main", "reflexes": 4} for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
    gangs = [
        {"name": name, "count": 5, "reflexes": n}
        for n, name in enumerate(("Thug", "Docker", "Cop", "Bouncer", "Gunman"), 1)
    ]
    return session_of(game="blacksad", cast=mains + gangs)


def awkward():
    """Positions with long names and a lot in play, which must still be easy to read."""
    traits = {"Twenty years on the force": 2, "Never forgets a face": 1}
    names = ("Bartholomew Quillfeather III", "Ysolde Marchbanks-Okonkwo", "Pip", "Oluwaseun")
    mains = [{"name": name, "role": "main", "reflexes": 5, "traits": traits} for name in names]
    boss = {"name": "Commissioner Aldous Thistlewood", "reflexes": 4, "drive": 2, "initiative": 7}
    sniper = {"name": "Sniper on the Water Tower", "hidden": True, "initiative": 1}

    def fight(guards, strips):
        cast = [*mains, boss, {"name": "Warehouse Guard", "count": guards}, sniper]
        session = session_of(game="blacksad", title="The Long Goodbye at the Consolidated Cannery", cast=cast)
        for number in range(strips):
            target = f"Warehouse Guard {number % 3 + 1}" if number < len(mains) else names[number % 2]
            session.do("attack", target=target, kind="fists", dice=[5, 5, 5, 5 - number % 2 * 3, 2, 2])
            session.do("resolve", end=True)
        return session

    nine, crowd, rolled, ended = fight(4, 6), fight(12, 7), fight(3, 0), fight(3, 5)
    for session in (nine, crowd):
        session.do("add_tag", who=names[0], tag="handcuffed to the rail", lasts=2)
        session.do("add_tag", who="Warehouse Guard 2", tag="disarmed")
    rolled.do("attack", target=boss["name"], kind="shotgun", tension=5, trait=2, dice=[3, 2, 5, 1, 6] * 2)
    ended.do("hurt", who=boss["name"], damage=99)
    ended.do("end_fight")
    gang = fight(6, 5)
    gang.do("group_attack", target=names[1], kind="fists", dice=[6, 6, 6, 2, 2, 2, 1, 1, 2, 2, 2, 2] * 3)
    return [nine, crowd, rolled, ended, gang]


def busy(session):
    """A few moves that can be played for ever, and leave KEYS working."""
    target = "Bo" if session.meters["acting"] == "Ann" else "Ann"
    session.do("attack", target=target, kind="fists", defending=False, dice=[6, 2, 2, 2, 2, 2])
    session.do("resolve")
    session.do("rest", who=target)
    session.do("end_strip")
