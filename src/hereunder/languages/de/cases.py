"""German headers and status words in a table of cases."""

from hereunder.languages.cases import CaseColumns

CASE_COLUMNS = CaseColumns(
    headers={
        "id": "nummer lfd_nr fall_id fallnummer",
        "question": "frage rechtsfrage anfrage fragestellung",
        "answer": "antwort auskunft stellungnahme",
        "facts": "sachverhalt",
        "support": "beleg auszug begründung",
        "rests_on": "rechtsgrundlage rechtsgrundlagen normen norm vorschriften",
        "date": "datum",
        "author": "autor verfasser bearbeiter anwalt",
        "matter": "akte aktenzeichen az mandat",
        "tags": "schlagworte schlagwörter stichworte kategorie rechtsgebiet",
        "source": "quelle fundstelle",
        "status": "freigabe",
    },
    status_words="status",
    approved="(?:freigegeben|genehmigt)(?: (?:von|durch|am) .+)?|ja?|wahr|erledigt|abgeschlossen"
    "|beantwortet|endgültig|gültig|aktuell",
    not_for_use=r"^entwurf$|\b(?:nicht|überholt|veraltet|zurückgezogen|aufgehoben|ungültig|falsch"
    r"|prüfen|prüfung|vorläufig)\b",
)
