import gmkit
from tests.playing import session_of

MIDDLE = 18  # the move that screenshots show
KEYS = "sz"  # the benchmark presses these in turn


def story():
    """A caper that nearly goes wrong, and its sequel."""
    session = gmkit.start("the-midnight-mail", seed=7)
    do = session.do
    do("reveal")
    do("attempt", skill="charm", dice=[3, 1, 6, 5])
    do("name_swag", name="A case of cigars")
    do("attempt", skill="stealth", dice=[4, 5, 2])
    do("name_method", number=1, method="Crawling under the tables")
    do("attempt", skill="charm", style=True, dice=[1, 2, 5, 2, 4])
    do("note", text="Quill is now an honorary major.", public=True)
    do("attempt", skill="breaking", dice=[1, 1])
    session.undo()
    do("attempt", skill="stealth", style=True, dice=[2, 3, 3, 2, 2])
    do("name_swag", name="A sable muff")
    do("attempt", skill="breaking", dice=[2, 2])
    do("attempt", skill="stealth", dice=[3, 3, 1])
    do("describe", text="The head sorter has counted seven heads, and shouts for the guard.")
    do("attempt", skill="stealth", dice=[4, 6, 6])
    do("describe", text="Tied up in a mailbag, and labelled for the police at the next halt.")
    do("reveal")
    do("inspire")
    do("attempt", skill="breaking", method="Working the knot loose", dice=[3, 4])
    do("attempt", skill="charm", style=True, dice=[4, 4, 1, 5, 6])
    do("bribe")
    do("attempt", skill="charm", dice=[3, 5, 5, 3])
    do("attempt", skill="stealth", dice=[1, 5, 1])
    do("attempt", skill="stealth", style=True, dice=[3, 6, 6, 5])
    do("solve")
    do("buy", item="A false moustache")
    do("sequel")
    do("attempt", skill="stealth", dice=[3, 5, 1])
    do("reroll", item="A false moustache", die=3, dice=[4])
    for white in (3, 4, 3, 4, 3):
        do("attempt", skill="charm", dice=[white, 1, 6, 3 if white == 3 else 5])
    do("solve")
    return session


def crowded():
    """The largest game that the board must stay quick in."""
    session = session_of(game="blackguard", house_rules={"equipment": True, "bribes": True})
    session.do("set", meter="cash", value=40)
    for number in range(6):
        session.do("buy", item=f"Tool {number}")
        session.do("name_swag")
    for _ in range(8):
        session.do("attempt", skill="breaking", dice=[1, 1])
        session.do("attempt", skill="breaking", dice=[1, 5])
    session.do("set", meter="obstacles", value=30)
    session.do("inspire")
    return session


def busy(session):
    """A few moves that can be played for ever, and leave KEYS working."""
    session.do("attempt", skill="stealth", dice=[1, 3, 5, 1])
    session.do("attempt", skill="charm", dice=[3, 5, 5])
    session.do("name_swag")
    session.do("attempt", skill="breaking", dice=[1, 2])
    session.do("set", meter="obstacles", value=31 if session.meters["obstacles"] == 30 else 30)
    session.do("set", meter="alert", value=1)


def awkward():
    """Positions with long names and a lot in play, which must still be easy to read."""
    scene = "The under-butler, who has not slept since the christening, is counting the spoons again by the door. "

    def caper(sentences):
        session = session_of(
            game="blackguard",
            title="The Affair of the Archdeacon's Second-Best Teeth",
            criminal={"name": "Bartholomew Quillfeather III", "description": scene},
            place="The Archdeacon's summer palace, on the night of the regatta ball",
            prize="The second-best teeth of the late Archdeacon",
            mystery="Who has been wearing them to evensong, and why does nobody say so?",
            obstacles=[scene * sentences],
            answer=scene * 6,
            house_rules={"equipment": True, "bribes": True},
        )
        session.do("set", meter="cash", value=24)
        for number in range(4):
            session.do("buy", item=f"A collapsible brass periscope {number}")
            session.do("name_swag", name=f"A portrait of the Dowager Countess {number}")
        session.do("reveal")
        for number in range(4):
            session.do("bar", method=f"Posing as the man about the drains {number}")
        session.do("inspire")
        return session

    runaway, won = caper(1), caper(1)
    for _ in range(12):
        runaway.do("attempt", skill="breaking", dice=[1, 1])
    won.do("set", meter="obstacles", value=0)
    won.do("solve")
    return [caper(5), caper(18), runaway, won]
