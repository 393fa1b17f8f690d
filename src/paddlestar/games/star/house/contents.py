"""The list of house rules, by group. They are asked in this order."""

from typing import Final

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
from paddlestar.games.star.house.special_abilities import SpecialAbilities
from paddlestar.games.star.house.ss_tasa_arvo import SsTasaArvo
from paddlestar.games.star.house.tintti import Tintti
from paddlestar.games.star.house.victoria_railway import VictoriaRailway
from paddlestar.games.star.house.whale import Whale
from paddlestar.games.star.rule import Rule

# Characters come last: the Bandit robs after Mozambique has had its aid.
HOUSE_RULES: Final[dict[str, list[type[Rule]]]] = {
    "places": [
        KristinaCruises,
        SsTasaArvo,
        Mecca,
        FrenchRailway,
        VictoriaRailway,
        MozambiqueAid,
        Casino,
        Whale,
        Gulls,
    ],
    "die": [CalculatorDie, LuckyRolls],
    "moving": [MixedTravel, HeavyStar, Mounts, AstronomyStudents, IslandPassage],
    "mischief": [Bombs, RobberCollector, Rockefeller, BankCrisis],
    "course": [RolledStart, FinishRound],
    "characters": [SpecialAbilities, Bandit, Sailor, Livingstone, Baron, Local, Tintti],
}
