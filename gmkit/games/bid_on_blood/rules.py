"""What the pairs do once they are revealed, a step at a time and in order."""

from collections.abc import Callable

from gmkit.engine.dice import Dice
from gmkit.engine.words import join_words, pluralize

from .cards import SLOTS, Pair
from .ledger import Ledger
from .scenario import Scenario
from .state import Beat, State, deal, verdict


def describe_pair(state: State, pair: Pair) -> str:
    """What a pair sets out to do, in words that follow its boss's name."""
    assassins = join_words(state.name_of(slot) for slot in pair.slots)
    return {
        "Bid": f"bids {pair.amount} to have {assassins} killed",
        "Tipoff": f"warns {assassins} about {join_words(pair.bosses)}",
        "Hit": f"puts {pair.amount} on {join_words(pair.bosses)}",
        "Protection": f"holds {pair.amount} ready for whoever comes",
        "Threaten": f"threatens {assassins}",
        "Recruit": f"bets that {join_words(pair.bosses)} both want blood",
    }[pair.action]


def turn_cards_over(ledger: Ledger) -> None:
    for pair in ledger.reveal.pairs:
        says = f"{pair.by} {describe_pair(ledger.state, pair)}."
        ledger.record("pair", pair.by, "", says, pair.action, pair.cards)


def is_true_tip(ledger: Ledger, tip: Pair) -> bool:
    """The boss named did bid on the assassin named, winning or not."""
    return any([bid.by] == tip.bosses and bid.slots == tip.slots for bid in ledger.pairs("Bid"))


def settle_tipoffs(ledger: Ledger) -> None:
    """Assassin + boss. These come first, so a warned assassin hands over no fee of this turn."""
    for tip in ledger.pairs_to_settle("Tipoff"):
        (slot,), (boss,) = tip.slots, tip.bosses
        name = ledger.name_of(slot)
        if is_true_tip(ledger, tip):
            why = f"{boss} did bid on {name}, who cannot die this turn."
            ledger.record("safe", tip.by, slot, f"{tip.by} warns {name} in time.", why)
            ledger.rob(slot, tip.by, "A true tip earns the whole purse, and the earliest seat asks first.")
        else:
            ledger.fail(tip, f"{tip.by}’s tip is wrong.", f"{boss} made no bid on {name}.")


def total(offer: list[Pair]) -> int:
    return sum(pair.amount for pair in offer)


def winning_offer(ledger: Ledger, offers: list[list[Pair]]) -> tuple[list[Pair], str]:
    """The offer that wins, if one does, and why the others do not. Offers come in seat order.

    An offer is one bid, or all the hits on one boss.
    """
    if not offers:
        return [], ""
    most = max(map(total, offers))
    top = [offer for offer in offers if total(offer) == most]
    if len(top) == 1:
        return top[0], f"Outbid: the top offer is {most}."
    if ledger.scenario.house_rules.ties == "earliest":
        return top[0], f"The tie at {most} goes to the earliest seat."
    return [], f"The top is tied at {most}, so nobody is hired."


def lose_offer(ledger: Ledger, pair: Pair, why: str) -> None:
    town, target = ledger.state.town_slot, ledger.name_of(pair.target)
    if ledger.scenario.house_rules.losing_bids == "forfeited" and ledger.state.is_alive(town):
        says = f"{pair.by} forfeits {pair.amount} to {ledger.name_of(town)}."
        ledger.pay(pair.by, town, pair.money, says, f"Nothing comes of it for {target}. {why}")
    else:
        ledger.fail(pair, f"{pair.by} keeps the {pair.amount} put on {target}.", why)


def settle_bids(ledger: Ledger) -> None:
    """Money + assassin. The highest single bid buys the turn's one killing."""
    made = ledger.pairs_to_settle("Bid")
    enough = [bid for bid in made if bid.amount >= ledger.assassin(bid.target).least_bid]
    won, outbid = winning_offer(ledger, [[bid] for bid in enough])
    for bid in won:
        kill(ledger, bid)
    for bid in made:
        if bid not in enough:
            victim = ledger.assassin(bid.target)
            lose_offer(ledger, bid, f"It takes {victim.least_bid} to kill {victim.name}.")
        elif bid not in won:
            lose_offer(ledger, bid, outbid)


def kill(ledger: Ledger, bid: Pair) -> None:
    hired, why = ledger.state.town_slot, "The winning bid. Its fee goes to whoever is In Town."
    if hired == bid.target:
        hired = SLOTS[next_slot_number(ledger.state.in_town) - 1]
        why = "The winning bid names whoever is In Town, so the next slot gets the job."
    killer, victim = ledger.name_of(hired), ledger.name_of(bid.target)
    ledger.pay(bid.by, hired, bid.money, f"{bid.by} pays {killer} {bid.amount} to kill {victim}.", why)
    if any(tip.slots == bid.slots and is_true_tip(ledger, tip) for tip in ledger.pairs("Tipoff")):
        why = "Tipped off. The fee is not given back."
        ledger.record("safe", hired, bid.target, f"{victim} gets away.", why)
        return
    ledger.state = ledger.state.replace(dead=(*ledger.state.dead, victim))
    ledger.record("kills", hired, bid.target, f"{killer} kills {victim}.", "Nobody gave a true warning.")
    ledger.rob(bid.target, bid.by, "The buyer gets whatever the victim held.")


def hits_on(ledger: Ledger, boss: str) -> list[Pair]:
    return [hit for hit in ledger.pairs("Hit") if hit.target == boss and ledger.state.is_alive(hit.by)]


def settle_hits(ledger: Ledger) -> None:
    """Money + boss. The assassin In Town takes the highest total, and everyone in it pays."""
    made, town = ledger.pairs_to_settle("Hit"), ledger.state.town_slot
    assassin = ledger.assassin(town)
    targets = dict.fromkeys(hit.target for hit in made)
    won, why = winning_offer(ledger, [hits_on(ledger, boss) for boss in targets])
    if not ledger.state.is_alive(town):
        won, why = [], f"{assassin.name} was In Town and is dead, so no boss is hit."
    elif won and total(won) < assassin.least_fee:
        why = f"{assassin.name} takes no hit for under {assassin.least_fee}, and the top is {total(won)}."
        won = []
    for hit in won:
        says = f"{hit.by} pays {assassin.name} {hit.amount} to hit {hit.target}."
        ledger.pay(hit.by, town, hit.money, says, f"The winning total is {total(won)}, on {hit.target}.")
        ledger.update_reveal(hunted=hit.target)
    for hit in made:
        if hit not in won:
            lose_offer(ledger, hit, why)


def settle_protection(ledger: Ledger) -> None:
    """Money + money. It is paid only if the assassin comes."""
    hunted = ledger.reveal.hunted
    for pair in ledger.pairs_to_settle("Protection"):
        if pair.by == hunted:
            buy_off(ledger, pair)
        else:
            ledger.fail(pair, f"{pair.by} keeps the {pair.amount}.", f"Nobody came for {pair.by}.")


def buy_off(ledger: Ledger, pair: Pair) -> None:
    town, buyers = ledger.state.town_slot, hits_on(ledger, pair.by)
    assassin = ledger.assassin(town)
    says = f"{pair.by} pays {assassin.name} {pair.amount} and is safe."
    ledger.pay(pair.by, town, pair.money, says, "Protection of any size stops the hit.")
    price, versus = total(buyers), f"{pair.amount} against {total(buyers)}"
    outpaid = pair.amount >= price if assassin.turns == "equal" else pair.amount > price
    if buyers and outpaid and assassin.turns != "never":
        buyer = max(buyers, key=lambda hit: hit.amount).by  # the earliest seat on a tie
        enough = "is more than the hit" if pair.amount > price else f"is enough for {assassin.name}"
        why = f"{versus} {enough}, and {buyer} paid the most."
        ledger.record("turns", town, buyer, f"{assassin.name} turns on {buyer}.", why)
        ledger.update_reveal(hunted=buyer)
    else:
        too_little = f"{versus} is too little to turn the hit."
        why = f"{assassin.name} never turns on a buyer." if outpaid else too_little
        ledger.record("safe", town, pair.by, f"{assassin.name} walks away.", why)
        ledger.update_reveal(hunted="")


def settle_shot(ledger: Ledger) -> None:
    boss, town = ledger.reveal.hunted, ledger.state.town_slot
    if not boss or not ledger.state.is_alive(boss):
        return
    if ledger.state.living == [boss]:  # the others were put out by hand during the reveal
        return
    left, money = ledger.state.generals[boss] - 1, ledger.state.money[boss]
    ledger.state = ledger.state.with_generals(boss, left)
    says = f"{ledger.name_of(town)} shoots one of {boss}’s generals."
    ledger.record("shoots", town, boss, says, f"{boss} has {pluralize(left, 'general')} left.")
    if not left:
        ledger.record("out", boss, "", f"{boss} is out.", f"{sum(money)} leaves play with them.", money)


def settle_threats(ledger: Ledger) -> None:
    """Assassin + assassin. Two idle assassins both hand over their money."""
    paid = ledger.reveal.paid
    for pair in ledger.pairs_to_settle("Threaten"):
        busy = [f"{ledger.name_of(slot)} is dead" for slot in pair.slots if not ledger.state.is_alive(slot)]
        busy += [f"{ledger.name_of(slot)} was paid this turn" for slot in pair.slots if slot in paid]
        if busy and ledger.scenario.house_rules.threaten == "idle":
            why = f"Both must be idle, but {join_words(busy)}."
            ledger.fail(pair, f"{pair.by}’s threat falls flat.", why)
            continue
        for slot in pair.slots:
            assassin = ledger.assassin(slot)
            if assassin.deaf:
                says = f"{assassin.name} ignores {pair.by}."
                ledger.record("safe", pair.by, slot, says, "Deaf to threats.")
            else:
                ledger.rob(slot, pair.by, "A threat empties both purses, and the earliest seat asks first.")


def settle_recruits(ledger: Ledger) -> None:
    """Boss + boss. A bid or a hit counts whether or not it worked."""
    violent = [pair.by for pair in ledger.pairs("Bid", "Hit")]
    for pair in ledger.pairs_to_settle("Recruit"):
        if quiet := [boss for boss in pair.bosses if boss not in violent]:
            why = f"{join_words(quiet)} put money on nobody’s head."
            ledger.fail(pair, f"{pair.by} recruits nobody.", why)
        else:
            ledger.state = ledger.state.with_generals(pair.by, ledger.state.generals[pair.by] + 1)
            why = f"{join_words(pair.bosses)} both put money on somebody’s head."
            ledger.record("gains", "", pair.by, f"{pair.by} recruits a general.", why)


def next_slot_number(in_town: int) -> int:
    return in_town % len(SLOTS) + 1


def end_turn(ledger: Ledger, dice: Dice) -> None:
    """The slot is refilled, the token moves and the turn counts up, on the last turn too."""
    for slot in SLOTS:
        if not ledger.state.is_alive(slot):
            ledger.state = deal(ledger.scenario, ledger.state, slot, dice)
            new = ledger.assassin(slot)
            ledger.record("arrives", "", slot, f"{new.name} takes {slot}.", " ".join(new.abilities))
    state = ledger.state.replace(in_town=next_slot_number(ledger.state.in_town), turn=ledger.state.turn + 1)
    ledger.state = state = state.with_status_updated()
    if state.status == "won":
        ledger.record("wins", "", state.leaders[0], f"{verdict(state)}.", "The last boss standing wins.")
    else:
        says = f"Turn {state.turn}: {state.name_of(state.town_slot)} is In Town."
        ledger.record("arrives", "", state.town_slot, says, "The token moves on one slot.")
    ledger.update_reveal(over=True)


STEPS: dict[str, Callable[[Ledger], None]] = {
    "Cards": turn_cards_over,
    "Tipoffs": settle_tipoffs,
    "Bids": settle_bids,
    "Hits": settle_hits,
    "Protection": settle_protection,
    "The shot": settle_shot,
    "Threats": settle_threats,
    "Recruits": settle_recruits,
}
LAST_STEP = "Next turn"


def preview_next_step(scenario: Scenario, state: State) -> tuple[str, Ledger]:
    """The next step in which anything happens, and what it would do. The last needs dice, so its ledger is empty."""
    ledger, names = Ledger(scenario, state), list(STEPS)
    beats = ledger.reveal.beats
    done = names.index(beats[-1].step) + 1 if beats else 0
    for name in names[done:]:
        STEPS[name](ledger)
        if ledger.lines:
            return name, ledger
    return LAST_STEP, ledger


def next_step_name(scenario: Scenario, state: State) -> str:
    name, _ = preview_next_step(scenario, state)
    return name


def settle_next_step(scenario: Scenario, state: State, dice: Dice) -> Ledger:
    name, ledger = preview_next_step(scenario, state)
    if name == LAST_STEP:
        end_turn(ledger, dice)
    ledger.update_reveal(beats=(*ledger.reveal.beats, Beat(name, tuple(ledger.lines))))
    return ledger
