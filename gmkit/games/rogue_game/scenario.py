"""A Rogue Game scenario: the party, the zones and the guards' stat blocks."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field

from gmkit.engine import model
from gmkit.engine.d6_table import D6Table
from gmkit.engine.errors import Fault
from gmkit.engine.model import Complain, Model, Name, Part, Parts, ReadAloud, Text, check_unique
from gmkit.engine.notation import NumberOrDice
from gmkit.engine.picture import Picture
from gmkit.engine.words import is_one_letter_apart, normalize_name, suggest_fix

from .routes import Routes, reached_from, routes_with

Factor = Literal["armor", "daylight", "no_cover", "alerted", "pc_down", "chased"]
System = Literal["osr", "wml", "5e"]
Order = Literal["marching", "popcorn"]
MAX_SHADOW, MAX_LIGHT = 60, 20
STAND_IN_POOL = 6  # ours, for a party that has no scores yet
Stock = Annotated[int, Field(ge=0, le=MAX_LIGHT)]
Modifier = Annotated[int, Field(ge=-10, le=20)]
HitPoints = Annotated[int, Field(ge=1, le=9999)]
ArmorClass = Annotated[int, Field(ge=-20, le=99)]
Skill = Annotated[int, Field(ge=0, le=200)]

FACTORS: dict[Factor, str] = {
    "armor": "Armored",
    "daylight": "Daylight",
    "no_cover": "No cover",
    "alerted": "Alerted",
    "pc_down": "PC down",
    "chased": "Chased",
}
SYSTEM_NAMES: dict[System, str] = {"osr": "OSR", "wml": "We Mortal Legends", "5e": "5e"}


class PoolFormula(NamedTuple):
    words: str
    scores: tuple[str, ...]  # the fields of a member that it reads


SYSTEMS: dict[System, PoolFormula] = {
    "osr": PoolFormula(
        "everyone's Wisdom, Intelligence and Charisma modifiers", ("wisdom", "intelligence", "charisma")
    ),
    "wml": PoolFormula("the tens digits of everyone's Savvy and Athletics", ("savvy", "athletics")),
    "5e": PoolFormula(
        "the highest proficiency bonus plus the best Dexterity modifier", ("proficiency", "dexterity")
    ),
}


class Member(Part):
    shorthand = "name"

    name: Name
    wisdom: Modifier = 0
    intelligence: Modifier = 0
    charisma: Modifier = 0
    savvy: Skill = 0
    athletics: Skill = 0
    proficiency: Modifier = 0
    dexterity: Modifier = 0
    hp: HitPoints | None = Field(None, title="Hit points", description="For a fight.")
    ac: ArmorClass | None = Field(None, title="Armor class")
    image: Picture = ""


class Party(Model):
    shadow_dice: Annotated[int, Field(ge=1, le=MAX_SHADOW)] | None = Field(
        None,
        title="Shadow Dice",
        description=f"Leave it blank to work it out from the members. It is {STAND_IN_POOL} until they have scores.",
    )
    system: System = Field(
        "osr",
        description="OSR uses Wis, Int and Cha; We Mortal Legends, Savvy and Athletics; 5e, proficiency and Dex.",
        json_schema_extra={
            "labels": dict[str, Any](SYSTEM_NAMES.items()),
            "uses": {system: list(formula.scores) for system, formula in SYSTEMS.items()},
        },
    )
    order: Order = "marching"
    factors: tuple[Factor, ...] = Field(
        (),
        description="Each starts the Shadow Dice one size lower.",
        json_schema_extra={"labels": dict[str, Any](FACTORS.items())},
    )
    members: Parts[Member] = Field((), max_length=30)

    @property
    def has_scores(self) -> bool:
        """Whether any member has a score that the party's system reads."""
        return any(getattr(pc, score) for pc in self.members for score in SYSTEMS[self.system].scores)

    @property
    def pool(self) -> int:
        if self.shadow_dice is not None:
            return self.shadow_dice
        if not self.has_scores:
            return STAND_IN_POOL
        columns = [[getattr(pc, score) for pc in self.members] for score in SYSTEMS[self.system].scores]
        if self.system == "5e":
            return sum(max(column, default=0) for column in columns)
        if self.system == "wml":
            return sum(score // 10 % 10 for column in columns for score in column)
        return sum(map(sum, columns))

    @property
    def formula(self) -> str:
        if self.shadow_dice:
            return "a number that you typed"
        return SYSTEMS[self.system].words if self.has_scores else "gmkit's figure for a party with no scores"


class StatBlock(Model):
    shorthand = "name"

    name: Name
    number: int = Field(1, ge=1, le=1000, description="In each patrol.")
    reaction: D6Table = Field(
        {}, description="One reaction, or a d6 table with a line such as “1-2: Runs” for each."
    )
    hp: NumberOrDice = Field("", title="Hit points", description="For a fight. A number, or dice like 2d8.")
    ac: ArmorClass | None = Field(None, title="Armor class")
    movement: Text = ""
    special: Text = ""
    image: Picture = ""


class Guard(Part):
    """Patrols of a stat block's `kind`, or plain text for a guard that has none."""

    shorthand = "name"

    kind: Text = Field("", title="Stat block", json_schema_extra={"refers": "guards"})
    name: Text = Field("", description="If not the stat block's.")
    patrols: int = Field(1, ge=1, le=1000)
    note: Text = ""
    image: Picture = ""

    @property
    def label(self) -> str:
        return self.name or self.kind


class Obstacle(Part):
    shorthand = "name"
    shorthand_is_prose = True

    name: Annotated[Text, Field(min_length=1)]
    note: Text = Field("", description="Never shown, so it can hold the answer.")


class Zone(Part):
    shorthand = "name"

    name: Name
    light_dice: Stock | None = Field(
        None, title="Light Dice", description="Leave it blank for the scenario's own count."
    )
    exits: tuple[Name, ...] = Field(
        (),
        max_length=100,
        description="Where it leads. With none picked, that is the next zone. An earlier zone is a way back.",
        json_schema_extra={"refers": "zones"},
    )
    final: bool = Field(False, title="Leaving it wins", description="As leaving the last zone does.")
    read_aloud: ReadAloud = ""
    image: Picture = ""
    guards: Parts[Guard] = Field((), max_length=100)
    obstacles: Parts[Obstacle] = Field((), max_length=100)
    notes: Text = ""


class HouseRules(Model):
    ties: Literal["stand", "win", "lose"] = Field(
        "stand", description="A tie that stands costs no size and beats nothing."
    )
    last_die: Literal["fails", "spendable"] = Field(
        "fails", description="Whether spending the last Shadow Die loses the run."
    )


class Scenario(model.Scenario):
    time_units = ("round", "minute", "zone")

    goal: Text = ""
    side_goals: tuple[Name, ...] = Field((), max_length=50)
    light_dice: Stock = Field(3, title="Light Dice", description="In each zone: 1, 3 or 5 by the book.")
    spend: int = Field(
        3, ge=1, le=MAX_LIGHT, title="Light to spend", description="In each zone. The odds assume this many."
    )
    round_minutes: Literal[1, 10] = Field(1, title="Minutes in a round")
    party: Party
    zones: Parts[Zone] = Field(min_length=1, max_length=100)
    guards: tuple[StatBlock, ...] = Field((), max_length=200, title="Stat blocks")
    house_rules: HouseRules = HouseRules()

    def stock(self, zone: Zone) -> int:
        return self.light_dice if zone.light_dice is None else zone.light_dice

    def index_of(self, zone: Zone) -> int:
        return [each.id for each in self.zones].index(zone.id)

    @property
    def routes(self) -> Routes:
        places, last = {zone.name: place for place, zone in enumerate(self.zones)}, len(self.zones) - 1
        finals = {place for place, zone in enumerate(self.zones) if zone.final}
        # A side room may be listed last, if it has exits and another zone is marked as the end.
        if not (finals and self.zones[last].exits):
            finals.add(last)
        exits = []
        for place, zone in enumerate(self.zones):
            if zone.exits or place in finals:
                exits.append(tuple(places[name] for name in zone.exits))
            else:
                exits.append((place + 1,))
        return routes_with(tuple(exits), frozenset(finals))

    def exits_of(self, zone: Zone) -> list[Zone]:
        return [self.zones[place] for place in self.routes.exits[self.index_of(zone)]]

    def is_final(self, zone: Zone) -> bool:
        return self.index_of(zone) in self.routes.finals

    @property
    def has_exits(self) -> bool:
        """Whether it is anything but its zones in a row."""
        return any(zone.exits for zone in self.zones) or any(zone.final for zone in self.zones[:-1])

    def stat_block(self, kind: str) -> StatBlock | None:
        return next((block for block in self.guards if block.name == kind), None)

    def cross_check(self, complain: Complain) -> Self:
        check_unique((zone.name for zone in self.zones), ("zones",), complain)
        check_unique((block.name for block in self.guards), ("guards",), complain)
        check_unique((pc.name for pc in self.party.members), ("party", "members"), complain)
        check_unique(self.side_goals, ("side_goals",), complain)
        if not 1 <= self.party.pool <= MAX_SHADOW:
            complain(
                ("party",),
                f"The party's pool comes to {self.party.pool}, from {self.party.formula}. It must be 1 to "
                f"{MAX_SHADOW}: change the members' scores, or give the number of Shadow Dice.",
            )
        kinds = {normalize_name(block.name): block.name for block in self.guards}

        def with_stat_block(guard: Guard, *where: str | int) -> Guard:
            if not guard.label:
                complain(where, "A guard needs a name, or a stat block as its kind.")
            elif guard.kind and normalize_name(guard.kind) not in kinds:
                plain = "A guard with no stat block is written as plain text in place of “kind:”."
                complain(
                    (*where, "kind"),
                    f"No stat block is called “{guard.kind}”. {suggest_fix(guard.kind, kinds.values())} {plain}",
                )
            # Plain text that names a stat block means that stat block.
            if not guard.kind and normalize_name(guard.name) in kinds:
                return guard.replace(kind=kinds[normalize_name(guard.name)], name="")
            return guard.replace(kind=kinds.get(normalize_name(guard.kind), guard.kind))

        names = {normalize_name(zone.name): zone.name for zone in self.zones}

        def exits_as_spelt(zone: Zone, *where: str | int) -> tuple[str, ...]:
            for n, name in enumerate(zone.exits):
                if normalize_name(name) == normalize_name(zone.name):
                    complain((*where, n), f"{zone.name} cannot lead to itself.")
                elif normalize_name(name) not in names:
                    fix = suggest_fix(name, (other for other in names.values() if other != zone.name))
                    complain((*where, n), f"{zone.name} leads to “{name}”, but no zone is called that. {fix}")
            return tuple(dict.fromkeys(names.get(normalize_name(name), name) for name in zone.exits))

        zones = (
            zone.replace(
                exits=exits_as_spelt(zone, "zones", z, "exits"),
                guards=tuple(
                    with_stat_block(guard, "zones", z, "guards", g) for g, guard in enumerate(zone.guards)
                ),
            )
            for z, zone in enumerate(self.zones)
        )
        factors = tuple(factor for factor in FACTORS if factor in self.party.factors)
        return self.replace(zones=tuple(zones), party=self.party.replace(factors=factors))

    def remarks(self) -> list[Fault]:
        kinds = {normalize_name(block.name): block.name for block in self.guards}
        party, remarks = self.party, []
        scored = [system for system in SYSTEMS if party.replace(system=system).has_scores]
        if scored and not party.has_scores and party.shadow_dice is None:
            message = (
                f"No member has a score that {SYSTEM_NAMES[party.system]} reads, so the pool is {STAND_IN_POOL}. "
                f"Did you mean the system {SYSTEM_NAMES[scored[0]]}?"
            )
            remarks.append(Fault(message, ("party", "system")))
        for z, zone in enumerate(self.zones):
            for g, guard in enumerate(zone.guards):
                if guard.kind:
                    continue
                name = normalize_name(guard.name)
                if near := [kinds[kind] for kind in kinds if is_one_letter_apart(name, kind)]:
                    message = f"“{guard.name}” in {zone.name} has no stat block. Did you mean {near[0]}?"
                    remarks.append(Fault(message, ("zones", z, "guards", g)))
        return [*self.route_remarks(), *remarks]

    def route_remarks(self) -> list[Fault]:
        routes, first, remarks = self.routes, self.zones[0].name, []
        reached, led_to = reached_from(0, routes.exits), set[int]().union(*routes.exits)
        can_win = 0 in routes.ways_back_needed
        if not can_win:
            message = f"The run cannot be won: no route from {first} comes to a zone where leaving wins."
            remarks.append(Fault(message, ("zones", 0)))
        for z, zone in enumerate(self.zones):
            if z not in reached:
                start = f"No route from {first} leads" if z in led_to else "Nothing leads"
                remarks.append(Fault(f"{start} to {zone.name}. Make it another zone's exit.", ("zones", z)))
            elif can_win and z not in routes.ways_back_needed:
                remarks.append(Fault(f"From {zone.name} there is no way to win.", ("zones", z)))
        return remarks


BLANK = {"title": "A new run", "party": {}, "zones": ["The way in"]}


def fill_blanks(scenario: Scenario) -> Scenario:
    zones = tuple(zone.replace(light_dice=scenario.stock(zone)) for zone in scenario.zones)
    return scenario.replace(zones=zones, party=scenario.party.replace(shadow_dice=scenario.party.pool))
