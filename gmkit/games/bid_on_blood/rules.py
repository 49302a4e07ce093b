"""What the pairs do once they are revealed, a step at a time and in order."""

from collections.abc import Callable

from gmkit.engine.dice import Dice
from gmkit.engine.words import join_words, pluralize

from .cards import SLOTS, Pair
from .ledger import Ledger
from .scenario import Scenario
from .state import Beat, State, dealt, verdict


def intent(state: State, pair: Pair) -> str:
    """What a pair sets out to do, after its boss's name."""
    assassins = join_words(state.name(slot) for slot in pair.slots)
    return {
        "Bid": f"bids {pair.amount} to have {assassins} killed",
        "Tipoff": f"warns {assassins} about {join_words(pair.bosses)}",
        "Hit": f"puts {pair.amount} on {join_words(pair.bosses)}",
        "Protection": f"holds {pair.amount} ready for whoever comes",
        "Threaten": f"threatens {assassins}",
        "Recruit": f"bets that {join_words(pair.bosses)} both want blood",
    }[pair.action]


def cards_over(t: Ledger) -> None:
    for pair in t.reveal.pairs:
        t.tell("pair", pair.by, "", f"{pair.by} {intent(t.state, pair)}.", pair.action, (pair.up, pair.down))


def true_tip(t: Ledger, tip: Pair) -> bool:
    """The boss named did bid on the assassin named, winning or not."""
    return any([bid.by] == tip.bosses and bid.slots == tip.slots for bid in t.played("Bid"))


def tipoffs(t: Ledger) -> None:
    """Assassin + boss. These come first, so a warned assassin hands over no fee of this turn."""
    for tip in t.acting("Tipoff"):
        (slot,), (boss,), name = tip.slots, tip.bosses, t.state.name(tip.slots[0])
        if true_tip(t, tip):
            why = f"{boss} did bid on {name}, who cannot die this turn."
            t.tell("safe", tip.by, slot, f"{tip.by} warns {name} in time.", why)
            t.rob(slot, tip.by, "A true tip earns the whole purse, and the earliest seat asks first.")
        else:
            t.fail(tip, f"{tip.by}’s tip is wrong.", f"{boss} made no bid on {name}.")


def total(offer: list[Pair]) -> int:
    return sum(pair.amount for pair in offer)


def best(t: Ledger, offers: list[list[Pair]]) -> tuple[list[Pair], str]:
    """The offer that wins, if one does, and why the others do not. Offers come in seat order."""
    most = max(map(total, offers), default=0)
    top = [offer for offer in offers if total(offer) == most]
    if len(top) < 2:
        return top[0] if top else [], f"Outbid: the top offer is {most}."
    if t.scenario.house_rules.ties == "earliest":
        return top[0], f"The tie at {most} goes to the earliest seat."
    return [], f"The top is tied at {most}, so nobody is hired."


def loses(t: Ledger, pair: Pair, why: str) -> None:
    town, mark = t.state.town, t.state.name(pair.mark)
    if t.scenario.house_rules.losing_bids == "forfeited" and t.state.alive(town):
        says = f"{pair.by} forfeits {pair.amount} to {t.state.name(town)}."
        t.pay(pair.by, town, pair.money, says, f"Nothing comes of it for {mark}. {why}")
    else:
        t.fail(pair, f"{pair.by} keeps the {pair.amount} put on {mark}.", why)


def bids(t: Ledger) -> None:
    """Money + assassin. The highest single bid buys the turn's one killing."""
    made = t.acting("Bid")
    enough = [bid for bid in made if bid.amount >= t.assassin(bid.mark).least_bid]
    won, outbid = best(t, [[bid] for bid in enough])
    for bid in won:
        killing(t, bid)
    for bid in made:
        if bid not in won:
            victim = t.assassin(bid.mark)
            loses(t, bid, outbid if bid in enough else f"It takes {victim.least_bid} to kill {victim.name}.")


def killing(t: Ledger, bid: Pair) -> None:
    hired, why = t.state.town, "The winning bid. Its fee goes to whoever is In Town."
    if hired == bid.mark:
        hired = SLOTS[following(t.state.in_town) - 1]
        why = "The winning bid names whoever is In Town, so the next slot gets the job."
    killer, victim = t.state.name(hired), t.state.name(bid.mark)
    t.pay(bid.by, hired, bid.money, f"{bid.by} pays {killer} {bid.amount} to kill {victim}.", why)
    if any(tip.slots == bid.slots and true_tip(t, tip) for tip in t.played("Tipoff")):
        t.tell("safe", hired, bid.mark, f"{victim} gets away.", "Tipped off. The fee is not given back.")
        return
    t.state = t.state.replace(dead=(*t.state.dead, victim))
    t.tell("kills", hired, bid.mark, f"{killer} kills {victim}.", "Nobody gave a true warning.")
    t.rob(bid.mark, bid.by, "The buyer gets whatever the victim held.")


def hits_on(t: Ledger, boss: str) -> list[Pair]:
    return [hit for hit in t.played("Hit") if hit.mark == boss and t.state.alive(hit.by)]


def hits(t: Ledger) -> None:
    """Money + boss. The assassin In Town takes the highest total, and everyone in it pays."""
    made, town, gun = t.acting("Hit"), t.state.town, t.assassin(t.state.town)
    won, why = best(t, [hits_on(t, boss) for boss in dict.fromkeys(hit.mark for hit in made)])
    if not t.state.alive(town):
        won, why = [], f"{gun.name} was In Town and is dead, so no boss is hit."
    elif won and total(won) < gun.least_fee:
        won, why = [], f"{gun.name} takes no hit for under {gun.least_fee}, and the top is {total(won)}."
    for hit in won:
        says = f"{hit.by} pays {gun.name} {hit.amount} to hit {hit.mark}."
        t.pay(hit.by, town, hit.money, says, f"The winning total is {total(won)}, on {hit.mark}.")
        t.note(hunted=hit.mark)
    for hit in made:
        if hit not in won:
            loses(t, hit, why)


def protection(t: Ledger) -> None:
    """Money + money. It is paid only if the assassin comes."""
    hunted = t.reveal.hunted
    for pair in t.acting("Protection"):
        if pair.by == hunted:
            buy_off(t, pair)
        else:
            t.fail(pair, f"{pair.by} keeps the {pair.amount}.", f"Nobody came for {pair.by}.")


def buy_off(t: Ledger, pair: Pair) -> None:
    town, gun, buyers = t.state.town, t.assassin(t.state.town), hits_on(t, pair.by)
    says = f"{pair.by} pays {gun.name} {pair.amount} and is safe."
    t.pay(pair.by, town, pair.money, says, "Protection of any size stops the hit.")
    price, versus = total(buyers), f"{pair.amount} against {total(buyers)}"
    outpaid = pair.amount >= price if gun.turns == "equal" else pair.amount > price
    if buyers and outpaid and gun.turns != "never":
        buyer = max(buyers, key=lambda hit: hit.amount).by  # the earliest seat on a tie
        enough = "is more than the hit" if pair.amount > price else f"is enough for {gun.name}"
        why = f"{versus} {enough}, and {buyer} paid the most."
        t.tell("turns", town, buyer, f"{gun.name} turns on {buyer}.", why)
        t.note(hunted=buyer)
    else:
        why = f"{gun.name} never turns on a buyer." if outpaid else f"{versus} is too little to turn the hit."
        t.tell("safe", town, pair.by, f"{gun.name} walks away.", why)
        t.note(hunted="")


def shot(t: Ledger) -> None:
    boss, town = t.reveal.hunted, t.state.town
    if not boss or not t.state.alive(boss):
        return
    left, money = t.state.generals[boss] - 1, t.state.money[boss]
    t.state = t.state.with_generals(boss, left)
    says = f"{t.state.name(town)} shoots one of {boss}’s generals."
    t.tell("shoots", town, boss, says, f"{boss} has {pluralize(left, 'general')} left.")
    if not left:
        t.tell("out", boss, "", f"{boss} is out.", f"{sum(money)} leaves play with them.", money)


def threats(t: Ledger) -> None:
    """Assassin + assassin. Two idle assassins both hand over their money."""
    for pair in t.acting("Threaten"):
        busy = [f"{t.state.name(slot)} is dead" for slot in pair.slots if not t.state.alive(slot)]
        busy += [f"{t.state.name(slot)} was paid this turn" for slot in pair.slots if slot in t.reveal.paid]
        if busy and t.scenario.house_rules.threaten == "idle":
            t.fail(pair, f"{pair.by}’s threat falls flat.", f"Both must be idle, but {join_words(busy)}.")
            continue
        for slot in pair.slots:
            if (assassin := t.assassin(slot)).deaf:
                t.tell("safe", pair.by, slot, f"{assassin.name} ignores {pair.by}.", "Deaf to threats.")
            else:
                t.rob(slot, pair.by, "A threat empties both purses, and the earliest seat asks first.")


def recruits(t: Ledger) -> None:
    """Boss + boss. A bid or a hit counts whether or not it worked."""
    violent = [pair.by for pair in t.played("Bid", "Hit")]
    for pair in t.acting("Recruit"):
        if quiet := [boss for boss in pair.bosses if boss not in violent]:
            t.fail(pair, f"{pair.by} recruits nobody.", f"{join_words(quiet)} put money on nobody’s head.")
        else:
            t.state = t.state.with_generals(pair.by, t.state.generals[pair.by] + 1)
            why = f"{join_words(pair.bosses)} both put money on somebody’s head."
            t.tell("gains", "", pair.by, f"{pair.by} recruits a general.", why)


def following(in_town: int) -> int:
    return in_town % len(SLOTS) + 1


def next_turn(t: Ledger, dice: Dice) -> None:
    """The slot is refilled, the token moves and the turn counts up, on the last turn too."""
    for slot in SLOTS:
        if not t.state.alive(slot):
            t.state = dealt(t.scenario, t.state, slot, dice)
            new = t.assassin(slot)
            t.tell("arrives", "", slot, f"{new.name} takes {slot}.", " ".join(new.abilities))
    t.state = t.state.replace(in_town=following(t.state.in_town), turn=t.state.turn + 1).judged()
    if t.state.status == "won":
        t.tell("wins", "", t.state.leaders[0], f"{verdict(t.state)}.", "The last boss standing wins.")
    else:
        says = f"Turn {t.state.turn}: {t.state.name(t.state.town)} is In Town."
        t.tell("arrives", "", t.state.town, says, "The token moves on one slot.")
    t.note(over=True)


STEPS: dict[str, Callable[[Ledger], None]] = {
    "Cards": cards_over,
    "Tipoffs": tipoffs,
    "Bids": bids,
    "Hits": hits,
    "Protection": protection,
    "The shot": shot,
    "Threats": threats,
    "Recruits": recruits,
}
LAST = "Next turn"


def upcoming(scenario: Scenario, state: State) -> tuple[str, Ledger]:
    """The next step in which anything happens, worked out. The last needs a draw, so it is left blank."""
    t, names = Ledger(scenario, state), list(STEPS)
    done = names.index(t.reveal.beats[-1].step) + 1 if t.reveal.beats else 0
    for name in names[done:]:
        STEPS[name](t)
        if t.lines:
            return name, t
    return LAST, t


def advanced(scenario: Scenario, state: State, dice: Dice) -> State:
    name, t = upcoming(scenario, state)
    if name == LAST:
        next_turn(t, dice)
    t.note(beats=(*t.reveal.beats, Beat(name, tuple(t.lines))))
    return t.state
