"""From each stored version of a scene to the next. Released logs depend on these, so they never change."""

from typing import Any

from gmkit.engine.stored import StoredScene, with_ids

Data = dict[str, Any]


def by_name(values: list[Any], *names: str) -> Data:
    return dict(zip(names, values, strict=True))


def add_names_and_ids(old: StoredScene) -> StoredScene:
    """Version 1 stored jobs, challenges, items and dice by position, and the caper in play by its place."""
    sequels = with_ids(old.scenario["sequels"], label=lambda each: each["prize"] or each["place"] or "Sequel")

    def caper(stored: Data) -> Data:
        return stored | {"obstacles": [{"name": text} for text in stored["obstacles"]]}

    def challenge(stored: list[Any]) -> Data:
        fields = by_name(stored, "kind", "text", "shown", "barred")
        return fields | {"barred": [by_name(method, "skill", "text") for method in fields["barred"]]}

    def last_attempt(stored: Data) -> Data:
        dice = by_name(stored["lying"], "attempt", "faces", "rolled_again")
        return {
            "before": state(stored["before"]),
            "method": by_name(stored["way"], "skill", "text"),
            "dice": dice | {"attempt": by_name(dice["attempt"], "skill", "whites", "style", "safe_style")},
        }

    def state(stored: Data) -> Data:
        unchanged = ("status", "obstacles", "alert", "cash", "caper", "improvised", "under_way", "answer")
        unchanged_swag = ("unnamed_swag", "latest_swag")
        return {name: stored[name] for name in (*unchanged, *unchanged_swag)} | {
            "job": by_name(stored["job"], "place", "prize", "mystery"),
            "latest_sequel": sequels[stored["plan"] - 1]["id"] if stored["plan"] else None,
            "obstacles_passed": stored["passed"],
            "challenges": [challenge(each) for each in stored["stack"]],
            "prompts": [by_name(prompt, "skill", "text") for prompt in stored["prompts"]],
            "prize_in_hand": stored["in_hand"],
            "equipment": [by_name(item, "name", "used") for item in stored["equipment"]],
            "last_attempt": last_attempt(stored["last"]) if stored["last"] else None,
        }

    return StoredScene(caper(old.scenario) | {"sequels": list(map(caper, sequels))}, state(old.state))


UPGRADES = (add_names_and_ids,)
