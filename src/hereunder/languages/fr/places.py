"""Jurisdictions in French, and the wording that asks for the law of a place or for an act."""

from hereunder.languages.places import PlaceWords, by_code

# A name that is spelt as in English is not repeated.
_COUNTRIES = by_code(
    "fr français|française, be Belgique|belge, ch Suisse, lu luxembourgeois|luxembourgeoise,"
    "ca canadien|canadienne, eu Union européenne|UE|européen|européenne, mc Monaco|monégasque,"
    "de Allemagne|allemand|allemande, at Autriche|autrichien, it Italie|italienne,"
    "es Espagne|espagnol|espagnole, pt portugais, nl Pays-Bas|néerlandais, pl Pologne|polonais,"
    "gb Royaume-Uni|Angleterre|britannique|anglais|anglaise, ie Irlande|irlandais,"
    "us États-Unis|Etats-Unis|américain|américaine, us-ca Californie|californien,"
    "se Suède|suédois, dk Danemark|danois, no Norvège|norvégien, gr Grèce, tr Turquie|turc,"
    "ru Russie, cn Chine|chinois|chinoise, jp Japon|japonais, kr Corée|coréen, in Inde,"
    "au Australie, br Brésil|brésilien, mx Mexique|mexicain, ma Maroc|marocain|marocaine,"
    "dz Algérie|algérien, tn Tunisie|tunisien, sn Sénégal|sénégalais, ci Côte d'Ivoire|ivoirien,"
    "cm Cameroun|camerounais, ht Haïti|haïtien, lb Liban|libanais"
)
_PROVINCES = by_code(
    "qc québécois|québécoise, on ontarien|ontarienne, bc Colombie-Britannique,"
    "nb Nouveau-Brunswick, ns Nouvelle-Écosse, nl Terre-Neuve, pe Île-du-Prince-Édouard,"
    "nt Territoires du Nord-Ouest",
    "ca",
)
_IN = "(?:en|aux?|dans l['’]) ?"
_OF = "(?:d[eu] |des |de la |de l['’]|d['’])"
_LAW = "(?:droit|lois?|législation|règles|réglementation)"

PLACES = PlaceWords(
    names=_COUNTRIES | _PROVINCES,
    asks_for_place=(
        rf"^(?:et )?{_IN}@[,:][^.?!]*\?",
        rf"^(?:et |qu['’]en est-il ){_IN}@\s?\?",
        rf"\b(?:en|selon|d['’]après|en vertu d[eu]|que (?:dit|prévoit)) (?:l[ae] |les )?{_LAW} "
        rf"(?:\w+ )?(?:{_OF}|{_IN})?@",
        rf"\b(?:légale?|illégale?|permise?|interdite?|autorisée?) {_IN}@\s?\?",
    ),
    asks_for_act=(
        r"^(?:selon|d['’]après|en vertu d[eu]|aux termes d[eu]|dans|sous) (?:l[ae] |l['’])?@",
        r"\b(?:dit|prévoit|exige|permet|interdit|impose) (?:l[ae] |l['’])@",
        r"^(?:l[ae] |l['’])@ [\w'’]+(?:-t)?-(?:il|elle)\b",
    ),
    joins=rf",? (?:et|ou) (?:{_IN}|l[ae] )?",
    legislated_in=("fr", "be", "ch", "lu", "mc", "ca", "eu"),
)
