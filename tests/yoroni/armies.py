"""A list that has every rule which touches the cards."""

from rules_py.lists.army import ArmyList, Selection

OYABUN, ONI, SHIKIGAMI, GENYA, ONMYOJI, TENGU, DOMARU, BAKASU, KAPPA = map(str, range(1, 10))


def army(warlord=OYABUN):
    spare = iter(range(100, 200))

    def pick(choice, via="", count=1):
        return Selection(key=next(spare), choice=choice, via=via, count=count)

    def unit(key, choice, *children):
        title = (pick("warlord-title"),) if key == warlord else ()
        return Selection(key=int(key), choice=choice, children=(*title, *children))

    def modular(key, leader, *others):
        stands = (pick(each, "stands") for each in (leader, *others))
        return unit(key, "modular-regiment", pick(leader, "leader"), *stands)

    oyabun = (modular(ONI, "oni-ayakashi"), unit(SHIKIGAMI, "shikigami"), unit(GENYA, "genya-no-yokai"))
    onmyoji = (modular(TENGU, "tengu-bushi", "kappa-bushi"), unit(DOMARU, "domaru-damashi"))
    return ArmyList(
        name="Élan <b>",
        faction="yoroni",
        selections=(
            unit(OYABUN, "oyabun", pick("ofuda"), *oyabun),
            unit(ONMYOJI, "kitsune-onmyoji", pick("kabuki"), *onmyoji),
            unit(BAKASU, "kitsune-bakasu", pick("purification-rites"), modular(KAPPA, "kappa-bushi")),
        ),
    )
