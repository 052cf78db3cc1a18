"""Acts that can be added by name. A name that several countries use must say which is meant."""

from hereunder.types.updates import WellKnownAct


def _act(id: str, name: str, title: str = "", *other_names: str) -> WellKnownAct:
    return WellKnownAct(id, name, title or name, id[:2].replace("uk", "gb"), other_names)


WELL_KNOWN = (
    _act("eu:32016R0679", "GDPR", "General Data Protection Regulation", "EU GDPR"),
    _act("eu:32016R0679/de", "DSGVO", "Datenschutz-Grundverordnung", "DS-GVO"),
    _act("eu:32016R0679/fr", "RGPD", "Règlement général sur la protection des données"),
    _act("eu:32024R1689", "AI Act", "Artificial Intelligence Act", "EU AI Act"),
    _act("eu:32022R2065", "DSA", "Digital Services Act"),
    _act("eu:32022R1925", "DMA", "Digital Markets Act"),
    _act("eu:32022R2554", "DORA", "Digital Operational Resilience Act"),
    _act("eu:32022L2555", "NIS2", "NIS 2 Directive", "NIS 2"),
    _act("eu:32023R1114", "MiCA", "Markets in Crypto-Assets Regulation", "MiCAR"),
    _act("eu:32014R0596", "MAR", "Market Abuse Regulation"),
    _act("uk:ukpga/2018/12", "DPA 2018", "Data Protection Act 2018"),
    _act("uk:ukpga/2010/15", "Equality Act 2010"),
    _act("uk:ukpga/1996/18", "ERA 1996", "Employment Rights Act 1996"),
    _act("uk:ukpga/1998/42", "HRA 1998", "Human Rights Act 1998"),
    _act("uk:ukpga/2015/15", "Consumer Rights Act 2015"),
    _act("uk:ukpga/2010/23", "Bribery Act 2010"),
    _act("de:bgb", "BGB", "Bürgerliches Gesetzbuch"),
    _act("de:bdsg_2018", "BDSG", "Bundesdatenschutzgesetz"),
    _act("de:kschg", "KSchG", "Kündigungsschutzgesetz"),
    _act("de:burlg", "BUrlG", "Bundesurlaubsgesetz"),
    _act("de:arbzg", "ArbZG", "Arbeitszeitgesetz"),
    _act("ca:P-8.6", "PIPEDA", "Personal Information Protection and Electronic Documents Act"),
    _act("ca:L-2", "Canada Labour Code"),
    _act("ca:L-2/fr", "Code canadien du travail"),
    _act("ca:H-6", "Canadian Human Rights Act"),
    _act("ca:C-44", "CBCA", "Canada Business Corporations Act"),
    _act("us:cfr/45/164", "HIPAA Security and Privacy Rules", "45 C.F.R. Part 164"),
    _act("us:cfr/16/312", "COPPA Rule", "16 C.F.R. Part 312"),
)
