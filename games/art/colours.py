"""The house colours."""

Colour = tuple[int, int, int]

INK: Colour = (46, 28, 18)
FADED_INK: Colour = (112, 84, 56)
"""For lesser text on parchment; still dark enough to read."""
CREAM: Colour = (255, 246, 222)
PARCHMENT: Colour = (243, 224, 180)
TAN: Colour = (222, 194, 140)
ROPE: Colour = (206, 164, 98)
LEATHER: Colour = (160, 102, 52)
WOOD: Colour = (112, 70, 40)
DARK_WOOD: Colour = (66, 40, 24)
GOLD: Colour = (244, 190, 54)
BRASS: Colour = (190, 130, 30)
TIN: Colour = (204, 212, 218)
IRON: Colour = (88, 96, 106)
RED: Colour = (164, 40, 32)
GREEN: Colour = (66, 124, 70)
BLUE: Colour = (56, 96, 140)
SKY: Colour = (172, 210, 218)
SAND: Colour = (228, 186, 122)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from `first` to `second`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def darker(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, INK, share)


def lighter(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, CREAM, share)
