"""How a variant is joined to its base."""

from dataclasses import replace

from rules_py.lists.model import Offer, Option

#: Joins the codes of a variant and its bases, as BattleScribe joins those of links.
LINK = "::"


def _code(variant: str, base: str) -> str:
    """The code of a variant, with that of its base."""
    return LINK.join(each for each in (variant, base) if each)


def option_on(base: Option, variant: Option) -> Option:
    """A variant with all that its base has."""
    return replace(
        base,
        id=variant.id,
        name=variant.name,
        base=variant.base,
        faction=variant.faction or base.faction,
        tags=(*base.tags, *variant.tags),
        costs={**base.costs, **variant.costs},
        size=variant.size or base.size,
        traits={**base.traits, **variant.traits},
        cite=base.cite or variant.cite,
        associations=(*base.associations, *variant.associations),
        derived=(*base.derived, *variant.derived),
        offers=(*base.offers, *variant.offers),
        limits=(*base.limits, *variant.limits),
        changes=(*base.changes, *variant.changes),
        quotas=(*base.quotas, *variant.quotas),
        heading=variant.heading or base.heading,
        hidden=base.hidden or variant.hidden,
        collective=base.collective or variant.collective,
        start=variant.start or base.start,
        stacks=variant.stacks if variant.start or variant.stacks else base.stacks,
        step=variant.step or base.step,
        headings=(*base.headings, *(each for each in variant.headings if each not in base.headings)),
        profiles=(*base.profiles, *variant.profiles),
        unsupported=(*base.unsupported, *variant.unsupported),
        code=_code(variant.code, base.code),
    )


def offer_on(base: Offer, variant: Offer) -> Offer:
    """Likewise for an offer."""
    return replace(
        base,
        id=variant.id,
        name=variant.name,
        base=variant.base,
        choices=(*base.choices, *variant.choices),
        tagged=(*base.tagged, *variant.tagged),
        tags=(*base.tags, *variant.tags),
        costs={**base.costs, **variant.costs},
        defaults=variant.defaults or base.defaults,
        limits=(*base.limits, *variant.limits),
        offers=(*base.offers, *variant.offers),
        quotas=(*base.quotas, *variant.quotas),
        changes=(*base.changes, *variant.changes),
        hidden=base.hidden or variant.hidden,
        profiles=(*base.profiles, *variant.profiles),
        unsupported=(*base.unsupported, *variant.unsupported),
        code=_code(variant.code, base.code),
    )
