"""Fitting a remembered fighter to tables that have changed since."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.engine.scene import Scene
from game.engine.setup import Spec


def repaired_spec(spec: Spec, stock: Spec, trial: Callable[[Spec], Scene | None]) -> Spec:
    """As much of it as a fight can be made with. The stock fighter makes up for a lost weapon."""
    if trial(spec):
        return spec
    kept = Spec()
    for name in spec.ids:
        if trial(longer := replace(kept, ids=(*kept.ids, name))):
            kept = longer
    if not kept.ids:
        return stock
    for name, number in spec.settings.items():
        if trial(longer := replace(kept, settings={**kept.settings, name: number})):
            kept = longer
    armed = (kept, *(replace(kept, ids=(*kept.ids, name)) for name in stock.ids))
    return next((choice for choice in armed if _is_armed(trial(choice))), kept)


def shortenings(spec: Spec) -> Iterator[Spec]:
    """Each way to give up one thing, the last chosen first."""
    for index in reversed(range(len(spec.ids))):
        yield replace(spec, ids=spec.ids[:index] + spec.ids[index + 1 :])


def lost_from(before: Spec, after: Spec) -> list[str]:
    ids = [name for name in before.ids if before.ids.count(name) > after.ids.count(name)]
    settings = [
        f"{name} {n}" for name, n in before.settings.items() if after.settings.get(name) != n
    ]
    return [name.replace("_", " ") for name in dict.fromkeys(ids + settings)]


def _is_armed(scene: Scene | None) -> bool:
    return scene is not None and any(figure.outfit.right_hand for figure in scene.figures)
