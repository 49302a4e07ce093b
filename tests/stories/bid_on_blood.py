import gmkit
from tests.playing import session_of

MIDDLE = 26  # the move that screenshots show
KEYS = "qz"  # the benchmark presses these in turn
VESNA, TOM, ODESSA, MARCHETTI = "Vesna", "Lucky Tom", "Odessa", "Marchetti"


def pass_the_laptop(session, plays):
    for move, index in ("face_up", 0), ("face_down", 1):
        for cards in plays.values():
            session.do(move, card=cards[index])
    session.do("reveal", by_step=True)
    while session.state.revealing:
        session.do("next_step")


def story():
    """A whole game, as a table might play it."""
    session = gmkit.start("the-empty-chair", seed=3)
    for cards in (
        ([3000, "slot 4"], [ODESSA, 2000], [1000, 2000], [VESNA, TOM]),
        ([4000, MARCHETTI], [MARCHETTI, 1000], ["slot 1", "slot 3"], [3000, 2000]),
    ):
        pass_the_laptop(session, dict(zip(session.state.living, cards, strict=True)))
    session.do("note", text="Odessa has found the real cards in a drawer.", public=True)
    session.do("face_up", card=1000)
    session.undo()
    for cards in (
        ([4000, "slot 2"], ["slot 2", VESNA], [4000, VESNA], [ODESSA, VESNA]),
        ([4000, MARCHETTI], [3000, TOM], [4000, TOM]),
        ([3000, MARCHETTI], ["slot 3", "slot 4"]),
        ([2000, MARCHETTI], [4000, ODESSA]),
        ([2000, MARCHETTI], [4000, ODESSA]),
    ):
        session.do("reveal", plays=dict(zip(session.state.living, cards, strict=True)), by_step=True)
        while session.state.revealing:
            session.do("next_step")
    return session


def crowded():
    """The largest game that the board must stay quick in."""
    session = gmkit.start("the-empty-chair", seed=1)
    session.do("add_boss", name="Quill")
    return session


def busy(session):
    """A turn that can be played for ever, and leaves KEYS working."""
    plays = {VESNA: [1000, TOM], TOM: [1000, VESNA], ODESSA: ["slot 1", TOM], MARCHETTI: [3000, 4000]}
    pass_the_laptop(session, plays | {"Quill": ["slot 2", "slot 3"]})


def awkward():
    """Positions with long names and a lot in play, which must still be easy to read."""
    bosses = ["Bartholomew Quillfeather III", "Ysolde of the Nine Marshes", "Oluwaseun", "Pip", "Mab"]
    card = {"purse": 7000, "least_fee": 2000, "text": "In Town, takes the richest boss's smallest card."}
    names = ["The Gentleman from Antwerp", "Mother Thimblewick", "The Undertaker's Nephew", "Whisper", "Moth"]
    hits = {boss: [4000, "Mab"] for boss in bosses[:3]} | {
        "Pip": [1000, "Oluwaseun"],
        "Mab": [1000, bosses[0]],
    }

    def table():
        return session_of(
            game="bid-on-blood", bosses=bosses, assassins=[card | {"name": name} for name in names]
        )

    choosing, paying, by_hand, won = table(), table(), table(), table()
    for money in 1000, 1000, 2000, 4000:
        choosing.do("hand_over", card=money, taker=bosses[1])
    choosing.do("face_up", card=bosses[1])
    for session in paying, by_hand:
        session.do("reveal", plays=hits, by_step=True)
    paying.do("next_step")
    by_hand.do("next_step", to_the_end=True, end_turn=False)
    for boss in bosses[1:]:
        won.do("set", meter=f"{boss}.generals", value=0)
    return [choosing, paying, by_hand, won]
