"""The fixed wording of answers and memos in German."""

PHRASES = {
    "quotation_notice": "Diese Antwort gibt den Wortlaut des Gesetzes wieder und zieht daraus "
    "keine Schlüsse.",
    "not_covered": "Die Suche hat keine Vorschrift gefunden, die dies beantwortet.",
    "possible": "Es ist nicht sicher, ob und welche Vorschrift einschlägig ist. Diese kommen in "
    "Betracht, die wahrscheinlichste zuerst. Bitte lesen und prüfen Sie sie.",
    "possible_draft": "Es ist nicht sicher, ob und welche Vorschrift einschlägig ist. Der Entwurf "
    "zu dieser Frage beruht auf der ersten der am Ende genannten. Prüfen Sie sie, bevor Sie sich "
    "darauf verlassen.",
    "candidate": "In Betracht",
    "if_first": "Falls die erste Vorschrift einschlägig ist",
    "key_phrase": "Kernworte",
    "absent_law": "Die Frage nennt {names}; die Bibliothek enthält nichts unter diesem Namen.",
    "failed": "Diese Frage konnte wegen eines Fehlers nicht beantwortet werden.",
    "own_words": "Ein entworfener Satz bestand die Prüfung nicht; an seiner Stelle steht der "
    "Wortlaut.",
    "listed_in": "In {citation} aufgezählt.",
    "calculated": "(berechnet)",
    "no_similar_cases": "Die Bibliothek enthält keinen ähnlichen Fall.",
    "from_model_alone": "Diese Antwort stammt allein vom Modell und beruht nicht auf der "
    "Bibliothek.",
    "short_answer": "Kurzantwort (Schlussfolgerung des Modells)",
    "rule": "Regel",
    "application": "Subsumtion (Schlussfolgerung des Modells)",
    "gaps": "Offen (nach Ansicht des Modells)",
    "reasoning_withheld": "Ein Teil der Schlussfolgerungen des Modells fehlt, weil er die Prüfung "
    "anhand von Gesetz und Sachverhalt nicht bestanden hat.",
    "untrusted_model": "Das Modell hat den Test zum Lesen von Gesetzen nicht bestanden. Die "
    "Vorschriften wurden daher ohne es gewählt, und es zieht keinen Schluss.",
    "text_undated": "Der Stand des Textes von {title} ist unbekannt; er ist möglicherweise nicht "
    "die am {as_of} geltende Fassung.",
    "text_as_enacted": "{title} liegt in der ursprünglichen Fassung vor; spätere Änderungen sind "
    "nicht eingearbeitet.",
    "text_current_to": "{title} liegt mit Stand vom {day} vor; spätere Änderungen fehlen.",
    "text_old": "{title} liegt in der Fassung vom {day} vor; spätere Änderungen können fehlen.",
    "unapplied": "Der Herausgeber nennt Änderungen durch {acts}, die in {citation} noch nicht "
    "eingearbeitet sind.",
    "unapplied_from": "Frühestes Inkrafttreten: {day}.",
    "exception": "Ausnahme",
    "definition": "Begriffsbestimmung",
    "reference": "Verweisung",
    "penalty": "Sanktion",
    "recital": "Erwägungsgrund (erläutert, bindet nicht)",
    "near_misses": "Naheliegende Vorschriften (keine Rechtsgrundlage)",
    "memo": "Vermerk",
    "as_of": "Rechtsstand: {day}",
    "question": "Frage",
    "facts": "Sachverhalt",
    "answer": "Antwort",
    "issues_and_law": "Rechtsfragen und Normen",
    "from_cases": "Die Antwort beruht auf früheren Fällen, nicht auf einer Vorschrift.",
    "similar_cases": "Ähnliche Fälle",
    "warnings": "Hinweise",
    "versions": "Verwendete Fassungen",
    "version_of": "Fassung, gültig ab {day}",
    "undated": "Stand unbekannt",
    "production": "Entstehung",
    "method": "Methode",
    "model": "Sprachmodell",
    "no_model": "keines",
    "citations": "Zitate der Antwort",
    "tally": "{verified} von {total} bestätigt",
    "what_verified_means": "Bestätigt heißt, dass die Quelle in der Bibliothek steht, in Kraft "
    "ist und die zitierten Worte und Zahlen enthält. Es heißt nicht, dass die rechtliche "
    "Folgerung stimmt.",
    "stale": "Veraltet: ",
    "stale_amended": "{citation} wurde inzwischen geändert.",
    "stale_repealed": "{citation} wurde inzwischen aufgehoben.",
    "stale_removed": "{citation} ist in der Bibliothek nicht mehr enthalten.",
}
