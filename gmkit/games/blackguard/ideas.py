"""Suggestions, so that nothing has to be prepared or typed. Any place goes with any prize and any mystery."""

from .rules import Skill
from .scenario import Caper


def split_list(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.split(";"))


PLACES = split_list("""A judge's town house, during a wake; The night express to the coast;
    An opera house on opening night; A museum closed for fumigation;
    The embassy of a country that no longer exists; A casino on a paddle steamer;
    An observatory above the snow line; A bishop's summer palace; The lost property office of a grand hotel;
    A private bank with a flooded cellar; A waxworks after hours; A college on the night of the founder's feast""")
PRIZES = split_list("""A clockwork nightingale; A dead admiral's glass eye; The only copy of a will; A black pearl;
    A violin that nobody may play; A ledger bound in sharkskin; An unfinished portrait; A key as long as your arm;
    A saint's left hand, in silver; A wax cylinder recording; A bottle from a famous wreck; A jade chess queen""")
MYSTERIES = split_list("""Why is your own name scratched on it?; Who keeps stealing it and putting it back?;
    What is hidden inside it?; Why has its owner stopped sleeping?; Who is really paying you to take it?;
    Why did its last three owners vanish?; Why was it insured for one penny?; Where was it for forty years?;
    Why does the owner want it stolen?; If this is the real one, what was buried?; Who else has come for it tonight?;
    Why did your old teacher refuse this job?""")
SWAG = split_list("""A silver snuffbox; A string of amber beads; A bundle of love letters; Six apostle spoons;
    Gold opera glasses; A very old brandy; A ruby tiepin; A purse of foreign coins; A fur stole; A duelling pistol;
    An enamel pocket watch; A signed blank cheque""")
EQUIPMENT = split_list("""Felt slippers; Skeleton keys; A false moustache; A shuttered lantern; A grappling hook;
    A forged invitation; A glass cutter; A drugged sausage; A stethoscope; A bag of marbles; A borrowed uniform;
    A small mirror""")
PROMPTS: dict[Skill, tuple[str, ...]] = {
    "stealth": split_list("""Curtains that reach the floor; A lamp about to go out; A ledge outside the window;
        A dumb waiter; Furniture under dust sheets; A laundry cart; Rafters overhead; A clock about to strike"""),
    "charm": split_list("""A sentry on his first night; A guest who has lost her way; A cook with a grievance;
        A child who should be in bed; Two footmen playing cards; A tipsy colonel; A secretary working late;
        Somebody who thinks they know you"""),
    "breaking": split_list("""A door with three locks; A skylight painted shut; An iron grille; A bell on a tripwire;
        A bolted coal hatch; A glass case; A lift that needs a key; A safe behind a picture"""),
}
METHODS: dict[Skill, tuple[str, ...]] = {
    "stealth": split_list(
        "Creeping past; Climbing round; Hiding and waiting; A distraction; A blow from behind; Running"
    ),
    "charm": split_list("Flattery; A bold lie; A disguise; Pulling rank; A sob story; Flirting"),
    "breaking": split_list(
        "Picking the lock; Forcing it; Cutting through; Taking it apart; A copied key; Jamming it"
    ),
}
TROUBLE = {
    "escape": split_list("""A guard rounds the corner; A maid screams; The dogs are loose; The owner, in a nightshirt;
        A rival thief raises the alarm; Every light comes on"""),
    "jailbreak": split_list("""Locked in the wine cellar; Tied to a kitchen chair; Handcuffed to a constable;
        Shut in the strongroom; Marched before the owner; In the back of a police van"""),
}


def prompts_for(caper: Caper, skill: Skill) -> tuple[str, ...]:
    """The caper's own prompts for a skill or, if it has none, the stock ones."""
    own = {"stealth": caper.cover, "charm": caper.people, "breaking": caper.barriers}
    return own[skill] or PROMPTS[skill]
