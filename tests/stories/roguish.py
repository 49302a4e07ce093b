from math import cos, sin
from random import Random

import gmkit
from gmkit.games.roguish import grid
from gmkit.games.roguish.piles import card_of
from tests.playing import session_of

MIDDLE = 24  # the move that screenshots show
KEYS = "oz"  # the benchmark presses these in turn
CAT = "M90 90L95 30L130 60L170 60L205 30L210 90L195 150L150 170L105 150L90 90"
CAT += "M125 100L125 108M175 100L175 108M135 135L150 125L165 135"


def settle(session):
    """Answer what the board asks after a move."""
    for hero in session.state.living:
        if hero.asked_about:
            session.do("level_up" if hero.level == 1 else "decline", hero=hero.name)
    for hero in session.state.living:
        for _ in range(hero.items_owed):
            item = {"knight": "Lance of Second Helpings", "rogue": "Felt slippers", "wizard": "A taller hat"}
            session.do("reward", hero=hero.name, item=item[hero.calling])


def clear_level(session):
    """Open doors to the stairs, fighting and looting on the way."""
    do = session.do
    while not grid.has_stairs(session.state.tiles):
        do("open_door" if grid.shut_doors(session.state.tiles) else "secret_door")
        hero, room = session.state.acting.name, session.state.here
        for chest in (False, True):
            if chest and session.state.tiles[room].chest:
                do("loot", hero=hero)
            if session.state.foes:
                monster = card_of(session.scenario, session.state, session.state.foes[0].card).name
                do("hit", hero=hero)
                do("scratch", hero=hero)
                do("defeat", monster=monster)
        settle(session)


def story():
    """A whole game, as a table might play it."""
    session = gmkit.start("underwhelm", seed=4)
    do = session.do
    do("join", name="Biscuit", calling="rogue", portrait=CAT)
    do("make_monster", name="The Other Cat", rank="formidable", attack="Knocks you off things.", doodle=CAT)
    clear_level(session)
    do("descend")
    do("open_door")
    session.undo()
    do("retire", hero="Umberto", fate="died", score=412, epitaph="Zapped the wrong end")
    do("stay_on", hero="Umberto", role="ghost")
    do("haunt", hero="Umberto", victim="Nix")
    do("dismiss", hero="Umberto")
    do("join", name="Umberto II", calling="wizard")
    clear_level(session)
    do("retire", hero="Nix", fate="fled", score=9000, epitaph="Left while ahead")
    do("set", meter="rooms_left", value=0)
    do("last_level")
    do("retire", hero="Dame Pudding", fate="ascended", score=1000, epitaph="Talked the dungeon into retiring")
    do("finish")
    return session


def scrawl(seed):
    """As many points as ten seconds with a pen."""
    chance, strokes = Random(seed), ""
    for _ in range(8):
        x, y, wide, tall = (chance.randint(*span) for span in ((80, 220), (60, 140), (10, 70), (10, 55)))
        points = (f"{round(x + wide * cos(n / 8))} {round(y + tall * sin(n / 7))}" for n in range(50))
        strokes += "M" + "L".join(points)
    return strokes


def crowded():
    """Sixty doodled rooms on one level, five heroes, and monsters left standing."""
    doors = [
        ["north", "south"],
        ["north", "east", "west"],
        ["north", "east"],
        ["north", "east", "south", "west"],
    ]
    rooms = [
        {
            "name": f"Room {n}",
            "doors": doors[n % 4],
            "monster": n % 8 == 0,
            "chest": n % 5 == 0,
            "doodle": scrawl(n),
        }
        for n in range(80)
    ]
    session = session_of(
        game="roguish",
        rooms=rooms,
        monsters=[{"name": f"Monster {n}", "doodle": scrawl(-n)} for n in range(25)],
        treasures=[f"Treasure {n}" for n in range(25)],
        heroes=[{"name": name, "portrait": scrawl(name)} for name in ("Ann", "Bo", "Cy", "Di", "Ed")],
    )
    for _ in range(59):
        door = grid.nearest_door(session.state.tiles, grid.shut_doors(session.state.tiles), 0)
        session.do("turn")
        session.do("open_door", room=door.room, side=grid.SIDE_NAMES[door.side])
    return session


def awkward():
    """Long names on six heroes and three monsters, in a fight and at the end."""
    names = ["Bartholomew Quillfeather III", "Ysolde of the Nine Marshes", "Pip", "Oluwaseun", "Wmmo", "Mab"]

    def full_table():
        session = gmkit.start("underwhelm", seed=4)
        session.do("dismiss_ready_made")
        for n, name in enumerate(names):
            session.do("join", name=name, calling=("rogue", "knight", "wizard")[n % 3], portrait=CAT)
            session.do("scratch", hero=name)
        clear_level(session)
        session.do(
            "retire", hero="Mab", fate="died", score=1_250_000, epitaph="Asked the troll for a receipt"
        )
        session.do("stay_on", hero="Mab", role="monsters")
        return session

    fighting, ended = full_table(), full_table()
    for rank in "legendary", "formidable", "puny":
        attack = "Reads out the minutes of the last meeting, in full."
        fighting.do(
            "make_monster", name="The Eldest Minotaur of Accounts", rank=rank, attack=attack, here=True
        )
    fighting.do("hit")
    fighting.do("scratch")
    fighting.do("walk", hero=names[0], room=fighting.state.foes[0].room)
    ended.do("finish")
    return [fighting, ended]


def busy(session):
    """A few moves that can be played for ever, and leave KEYS working."""
    session.do("walk", room=(session.state.here + 7) % 60)
    session.do("scratch")
    session.do("heal")
    session.do("turn")
