import gmkit
from tests.playing import session_of

MIDDLE = 17  # the move that screenshots show
KEYS = "cz"  # the benchmark presses these in turn


def story():
    """A whole game, as a table might play it."""
    session = gmkit.start("witchmother", seed=11)
    do = session.do
    do("turn", who="Ilsa")
    do("reveal", obstacle=1)
    do("contest", who="Ilsa", obstacle=1, dice=[9, 4, 14])
    do("show_goal")
    do("reveal", guard=2)
    do("contest", dice=[17, 6, 12])
    do("react", guard=2)
    do("ambush", damage=True, bodies=True, dice=[3])
    do("note", text="Pike keeps a blink dog's collar.", public=True)
    do("next_zone", breather="boost")
    session.undo()
    do("next_zone", breather="refill")
    do("reveal", guard=2)
    do("reveal", obstacle=2)
    do("turn", who="Bram")
    do("tick", obstacle=1)
    do("contest", who="Bram", obstacle=2, dice=[7, 11, 2])
    do("contest", dice=[5, 5, 1])
    do("contest", dice=[15, 8, 3])
    do("next_zone", breather="refill")
    do("side_goal", name="Steal one of her charms")
    do("contest", dice=[4, 9, 6])
    do("react", guard=3, dice=[2])
    do("note", text="The Daemon wants an answer by the new moon.")
    do("contest", free=True, dice=[13, 7, 7])
    do("contest", dice=[6, 1, 8])
    do("next_zone")
    return session


def crowded():
    """The largest game that the board must stay quick in."""
    zones = [
        {"name": f"Zone {n}", "guards": ["Sentry"] * 3, "obstacles": ["A creaking door"] * 4}
        for n in range(30)
    ]
    guards = [{"name": "Sentry", "reaction": {"1-3": "Shouts", "4-6": "Runs"}}]
    party = {"shadow_dice": 20, "members": ["Ann", "Bo", "Cy", "Di"]}
    return session_of(game="rogue-game", light_dice=5, party=party, zones=zones, guards=guards)


def busy(session):
    """A few moves that can be played for ever, and leave KEYS working."""
    session.do("contest", dice=[3, 9, 4])
    session.do("set", meter="shadow_dice", value=20)
    session.do("set", meter="light_dice", value=5)
    session.do("next_round")


def long_names():
    guards = [{"name": f"Night Watch of the Lower Counting House {n}", "patrols": 12} for n in range(6)]
    obstacles = [f"A portcullis of black iron, rusted shut since the siege, number {n}" for n in range(7)]
    zones = [
        {"name": f"The Undercroft Beneath the Old Exchange {n}", "guards": guards, "obstacles": obstacles}
        for n in range(8)
    ]
    names = [
        "Bartholomew Quillfeather III",
        "Ysolde of the Nine Marshes",
        "Pip",
        "Oluwaseun",
        "K'tharr",
        "Mab",
    ]
    session = session_of(
        game="rogue-game",
        title="The Very Long Night of the Lantern Makers' Guild",
        goal="Get the ledger out of the Old Exchange before the auditors come at dawn",
        side_goals=["Leave the Guildmaster's seal where the auditors will find it"],
        light_dice=14,
        party={"shadow_dice": 24, "members": names},
        zones=zones,
    )
    session.do("next_zone")
    for number in range(1, 6):
        session.do("reveal", guard=number)
        session.do("reveal", obstacle=number)
    session.do("add_counter", name="Until the auditors come knocking", value=5, of=8, public=True)
    session.do("add_counter", name="Crossbow bolts", value=1250)
    session.do("ambush", damage=True, dice=[17])
    session.do("show_goal")
    session.do("side_goal", name=session.scenario.side_goals[0])
    session.do("factor", name="chased")
    return session


def maze():
    """Thirty zones with long names, which fork in three, skip ahead and lead back."""
    names = [f"The Undercroft Beneath the Old Exchange {n}" for n in range(30)]
    leaps = [(1, 2, 3), (3,), (2, -2), (2,), (1,)]
    zones = [
        {"name": name, "exits": [names[n + leap] for leap in leaps[n % 5] if n + leap < 30]}
        for n, name in enumerate(names)
    ]
    session = session_of(game="rogue-game", party={"members": ["Ann", "Bo"]}, zones=zones)
    for n in (2, 4, 5):
        session.do("next_zone", to=names[n])
    for n in (6, 7, 8):
        session.do("show_way", to=names[n])
    return session


def awkward():
    """Positions with long names and a lot in play, which must still be easy to read."""
    lost = long_names()
    lost.do("fight_here", guards={1: 2})
    for name in lost.state.names:
        lost.do("knock_down", who=name)
    lost.do("return")
    lost.do("end_run", why="incapacitated")
    return [long_names(), lost, maze(), gmkit.start("witchmother", seed=1), gmkit.start("the-glass-orchard")]
