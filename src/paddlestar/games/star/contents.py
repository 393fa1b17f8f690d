"""The list of rules. Its order is that of the rules page, and of the moves' action numbers."""

from typing import Final

from paddlestar.engine.listing import Listing
from paddlestar.games.star.classic.cape_town import CapeTown
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.deck_passage import DeckPassage
from paddlestar.games.star.classic.flights import Flights
from paddlestar.games.star.classic.head_start import HeadStart
from paddlestar.games.star.classic.homecoming import Homecoming
from paddlestar.games.star.classic.landing_fee import LandingFee
from paddlestar.games.star.classic.setting_out import SettingOut
from paddlestar.games.star.classic.slave_coast import SlaveCoast
from paddlestar.games.star.classic.stop_at_cities import StopAtCities
from paddlestar.games.star.classic.tokens import Tokens
from paddlestar.games.star.classic.travel import Travel
from paddlestar.games.star.classic.try_on_arrival import TryOnArrival
from paddlestar.games.star.classic.turns import Turns
from paddlestar.games.star.house.astronomy_students import AstronomyStudents
from paddlestar.games.star.house.bandit import Bandit
from paddlestar.games.star.house.bank_crisis import BankCrisis
from paddlestar.games.star.house.baron import Baron
from paddlestar.games.star.house.bombs import Bombs
from paddlestar.games.star.house.calculator_die import CalculatorDie
from paddlestar.games.star.house.casino import Casino
from paddlestar.games.star.house.finish_round import FinishRound
from paddlestar.games.star.house.french_railway import FrenchRailway
from paddlestar.games.star.house.gulls import Gulls
from paddlestar.games.star.house.heavy_star import HeavyStar
from paddlestar.games.star.house.island_passage import IslandPassage
from paddlestar.games.star.house.kristina_cruises import KristinaCruises
from paddlestar.games.star.house.lasting_specials import LastingSpecials
from paddlestar.games.star.house.livingstone import Livingstone
from paddlestar.games.star.house.local import Local
from paddlestar.games.star.house.lucky_rolls import LuckyRolls
from paddlestar.games.star.house.mecca import Mecca
from paddlestar.games.star.house.mixed_travel import MixedTravel
from paddlestar.games.star.house.mounts import Mounts
from paddlestar.games.star.house.mozambique_aid import MozambiqueAid
from paddlestar.games.star.house.robber_collector import RobberCollector
from paddlestar.games.star.house.rockefeller import Rockefeller
from paddlestar.games.star.house.rolled_start import RolledStart
from paddlestar.games.star.house.sailor import Sailor
from paddlestar.games.star.house.short_free_trip import ShortFreeTrip
from paddlestar.games.star.house.special_abilities import SpecialAbilities
from paddlestar.games.star.house.ss_tasa_arvo import SsTasaArvo
from paddlestar.games.star.house.tintti import Tintti
from paddlestar.games.star.house.victoria_railway import VictoriaRailway
from paddlestar.games.star.house.whale import Whale
from paddlestar.games.star.rule import CHARACTERS, StarRule

BASICS: Final = "basics"


def _of_ss(group: str, kinds: list[type[StarRule]]) -> list[Listing]:
    """The S&S rules are on by default. Any other is listed with `switch=False`."""
    return [Listing(kind, group, switch=True) for kind in kinds]


CLASSIC: Final[list[Listing]] = [
    Listing(SettingOut, BASICS),
    Listing(HeadStart, BASICS),
    Listing(Turns, BASICS),
    Listing(Travel, BASICS),
    Listing(StopAtCities, BASICS, switch=False),
    Listing(Flights, BASICS),
    Listing(Tokens, BASICS),
    Listing(TryOnArrival, BASICS, switch=False),
    Listing(SlaveCoast, BASICS),
    Listing(Captors, BASICS),
    Listing(CapeTown, BASICS),
    Listing(DeckPassage, BASICS, switch=True),
    Listing(Homecoming, BASICS),
    Listing(LandingFee, BASICS),
]

HOUSE_RULES: Final[list[Listing]] = [
    *_of_ss("places", [KristinaCruises, SsTasaArvo, Mecca, FrenchRailway, VictoriaRailway]),
    *_of_ss("places", [MozambiqueAid, Casino, Whale, Gulls]),
    *_of_ss("die", [CalculatorDie, LuckyRolls]),
    *_of_ss("moving", [MixedTravel, HeavyStar, Mounts, AstronomyStudents, IslandPassage]),
    *_of_ss("mischief", [Bombs, RobberCollector, Rockefeller, BankCrisis]),
    *_of_ss("course", [RolledStart, FinishRound]),
    *_of_ss(CHARACTERS, [SpecialAbilities, Bandit, Sailor, Livingstone, Baron, Local, Tintti]),
    Listing(LastingSpecials, CHARACTERS, switch=False, when=lambda on: on["special_abilities"]),
    Listing(ShortFreeTrip, "moving", switch=False, when=lambda on: on["island_passage"]),
]
