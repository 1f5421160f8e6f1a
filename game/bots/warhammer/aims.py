"""Where the veteran aims, and whether it spends a round on a net."""

from functools import lru_cache

from game.bots.warhammer.duel import hurt, injuries_from
from game.bots.warhammer.worth import edge, harm_done, recovered, win_chance
from game.engine.numbers import total
from game.modes.warhammer.rules.target_numbers import needs_of_attack
from game.modes.warhammer.rules.warrior import Warrior

_ROUNDS_LEFT = 3  # roughly, in a bout in which somebody has been netted


@lru_cache(maxsize=4096)
def worth_of_aim(me: Warrior, foe: Warrior, aim: str) -> float:
    """What one blow adds to the chance of winning: its harm, and any limb that it disables."""
    needs = needs_of_attack(me._replace(aim=aim), foe, me.weapons[0])
    limb, chance = needs.disables, win_chance(me, [foe])
    maimed = win_chance(me, [foe.with_disabled(limb)]) if limb else chance
    gains = []
    for landing, share in injuries_from(me.tables, needs).items():
        if harm := harm_done(foe, hurt(foe, landing._replace(disables=None))):
            gains.append(share * (maimed + (1 - maimed) * harm - chance))
    return total(gains)


def worth_of_untangling(me: Warrior, foe: Warrior) -> float:
    """Over fighting on in the net to the end."""
    free, netted = edge(recovered(me), foe), edge(me, foe)
    return edge(me._replace(spent=True), foe) - netted + (_ROUNDS_LEFT - 1) * (free - netted)
