"""Jurisdictions in German, and the wording that asks for the law of a place or for an act."""

from hereunder.languages.places import PlaceWords, by_code

_COUNTRIES = by_code(
    "de Deutschland|deutsch, at Österreich|österreichisch, ch Schweiz|schweizerisch,"
    "eu Europa|Europäischen Union|europäisch, us Vereinigten Staaten|amerikanisch,"
    "us-ca Kalifornien|kalifornisch, gb Großbritannien|britisch|englisch, ie Irland|irisch,"
    "fr Frankreich|französisch, it Italien|italienisch, es Spanien|spanisch, pt portugiesisch,"
    "nl Niederlande|niederländisch, be Belgien|belgisch, lu Luxemburg|luxemburgisch,"
    "dk Dänemark|dänisch, se Schweden|schwedisch, no Norwegen|norwegisch, fi Finnland|finnisch,"
    "pl Polen|polnisch, cz Tschechien|tschechisch, hu Ungarn|ungarisch, ro Rumänien|rumänisch,"
    "hr Kroatien|kroatisch, gr Griechenland|griechisch, tr Türkei|türkisch, ru Russland|russisch,"
    "cn chinesisch, jp japanisch, kr Südkorea|koreanisch, in Indien|indisch,"
    "ca Kanada|kanadisch, au Australien|australisch, br Brasilien|brasilianisch"
)
_STATES = by_code(
    "bw Baden-Württemberg, by Bayern|bayerisch, be Berlin, bb Brandenburg, hb Bremen, hh Hamburg,"
    "he Hessen|hessisch, mv Mecklenburg-Vorpommern, ni Niedersachsen, nw Nordrhein-Westfalen|NRW,"
    "rp Rheinland-Pfalz, sl Saarland, sn Sachsen|sächsisch, st Sachsen-Anhalt,"
    "sh Schleswig-Holstein, th Thüringen",
    "de",
)
_IN = "(?:in|im) (?:de[rn] )?"
_LAW = r"\w*(?:recht|gesetzen?|vorschriften)\b"

PLACES = PlaceWords(
    names=_COUNTRIES | _STATES,
    inflection="e[mnrs]?|[ns]",
    asks_for_place=(
        rf"^(?:und )?{_IN}@[,:][^.?!]*\?",
        rf"^(?:und )?{_IN}@ ?\?",
        rf"\b(?:nach|gemäß|laut|im|sagt|regelt|erlaubt) (?:de[mn] |das )?@[ -]{_LAW}",
        rf"\b(?:nach dem recht|rechtslage|welche (?:regeln|gesetze|vorschriften) gelten) "
        rf"(?:von |der |{_IN})?@",
        rf"^(?:was gilt|wie ist (?:das|es)) {_IN}@",
        rf"^(?:ist|sind) [^.?!,]{{1,60}} {_IN}@ "
        r"(?:il)?(?:legal|erlaubt|verboten|strafbar|zulässig)\b",
    ),
    asks_for_act=(
        r"^(?:nach|gemäß|laut) (?:de[mr] )?@",
        r"\b(?:gilt|sagt|regelt|verlangt|erlaubt|verbietet) (?:das|die) @",
    ),
    joins=" (?:und|oder) (?:in )?(?:de[mnr] )?",
    legislated_in=("de", "at", "ch", "li", "eu"),
)
