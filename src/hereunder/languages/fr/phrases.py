"""The fixed wording of answers and memos in French."""

import re

from hereunder.languages.fr.dates import MONTHS

_WORDING = {
    "quotation": "« {words} »",
    "labelled": "{label} : {text}",
    "list_separator": " ; ",
    "quotation_notice": "Cette réponse cite les termes mêmes de la loi et n’en tire aucune "
    "conclusion.",
    "not_covered": "La recherche n’a trouvé aucune disposition qui réponde à cette question.",
    "possible": "La disposition applicable, s’il y en a une, est incertaine. Voici des pistes, la "
    "plus probable en premier. Lisez-les pour en juger.",
    "possible_draft": "La disposition applicable, s’il y en a une, est incertaine. Ce qui est "
    "rédigé sur ce point repose sur la première des pistes énumérées à la fin. Lisez-les avant de "
    "vous y fier.",
    "candidate": "Piste",
    "if_first": "Si la première piste est la bonne",
    "key_phrase": "Termes clés",
    "absent_law": "La question mentionne {names}, et la bibliothèque ne contient rien de ce nom.",
    "failed": "Une erreur a empêché de répondre sur ce point.",
    "own_words": "Une phrase rédigée n’a pas passé la vérification ; les termes mêmes de la "
    "disposition la remplacent.",
    "listed_in": "Figure dans la liste : {citation}.",
    "calculated": "(calculé)",
    "calculated_unchecked": "(calculé par le modèle, non vérifié)",
    "no_similar_cases": "La bibliothèque ne contient aucun cas semblable.",
    "from_model_alone": "Cette réponse provient du seul modèle et ne repose pas sur la "
    "bibliothèque.",
    "short_answer": "Réponse courte (raisonnement du modèle)",
    "rule": "Règle",
    "application": "Application (raisonnement du modèle)",
    "gaps": "Éléments manquants (selon le modèle)",
    "reasoning_withheld": "Une partie du raisonnement du modèle est omise, car elle n’a pas passé "
    "la vérification au regard du droit et des faits.",
    "untrusted_model": "Le modèle n’a pas réussi le test de lecture du droit ; les dispositions "
    "ont donc été choisies sans lui et il ne tire aucune conclusion.",
    "text_undated": "{title} : la date du texte de la bibliothèque est inconnue ; ce n’est donc "
    "peut-être pas le texte en vigueur le {as_of}.",
    "text_as_enacted": "{title} : le texte de la bibliothèque est la version initiale, sans aucune "
    "modification ultérieure.",
    "text_current_to": "{title} : le texte de la bibliothèque n’est à jour qu’au {day} ; toute "
    "modification ultérieure y manque.",
    "text_old": "{title} : le texte de la bibliothèque date du {day}, et des modifications "
    "ultérieures peuvent y manquer.",
    "unapplied": "{citation} : l’éditeur signale des modifications ({acts}) qui ne sont pas encore "
    "intégrées au texte de la bibliothèque.",
    "unapplied_from": "La première prend effet le {day}.",
    "exception": "Exception",
    "definition": "Définition",
    "reference": "Renvoi",
    "penalty": "Sanction",
    "recital": "Considérant (explique, sans force obligatoire)",
    "judgment": "Décision de justice",
    "opinion": "Conclusions (et non la décision de la juridiction)",
    "guidance": "Lignes directrices (sans force obligatoire)",
    "contract": "Contrat",
    "reported": "N’exprime pas l’avis de la juridiction",
    "near_misses": "Dispositions voisines (sans valeur de fondement)",
    "similar_cases": "Cas semblables",
    "stale": "Périmé : ",
    "stale_amended": "{citation} : disposition modifiée depuis.",
    "stale_repealed": "{citation} : disposition abrogée depuis.",
    "stale_removed": "{citation} ne figure plus dans les textes de la bibliothèque.",
    # The memo
    "memo": "Note juridique",
    "label": "{label} :",
    "to": "Destinataire",
    "from": "Auteur",
    "matter": "Dossier",
    "dated": "Date",
    "date": "{day} {month} {year}",
    "first_of_month": "1er",
    "months": MONTHS,
    "question": "Question",
    "facts": "Faits",
    "in_short": "Réponse courte",
    "key_words": "Les termes clés sont « {words} » ({citation}).",
    "has_exceptions": "Les exceptions ci-dessous peuvent s’appliquer.",
    "governed_by": "Voir {citation}, dont le texte figure ci-dessous.",
    "only_possible": "Réponse incertaine. Disposition la plus probable : {citation}.",
    "possible_memo": "Il n’est pas certain que cette disposition s’applique. C’est la plus "
    "probable de celles qui ont été trouvées, et elle reste à confirmer.",
    "none_governs": "Aucune disposition des textes consultés ne régit ce point.",
    "no_provision": "Aucune disposition n’est citée sur ce point. Il est traité en conclusion.",
    "issues_and_law": "Points de droit et textes applicables",
    "quoted_above": "Texte cité plus haut.",
    "quoted_below": "Texte cité plus bas.",
    "conclusion": "Conclusion",
    "relied_on": "Textes invoqués",
    "as_of": "Le droit est exposé en date du {day}.",
    "version_of": "Texte en vigueur à compter du {day}.",
    "dated_text": "En date du {day}.",
    "undated": "Date inconnue.",
    "current_to": "Les modifications sont intégrées jusqu’au {day}.",
    "also_searched": "Autres textes consultés : {titles}.",
    "more_searched": "Textes consultés en outre : {count}.",
    "marks_are_ours": "Dans les citations, c’est nous qui soulignons.",
    "drafted_by": "Certaines parties de cette note ont été rédigées par un modèle de langage "
    "({model}).",
    "tally_verified": "Références dont les termes cités ou les chiffres ont été retrouvés dans la "
    "source : {count}.",
    "tally_exists": "Références qui existent, sans que ce qui en est dit ait été confirmé : "
    "{count}.",
    "tally_failed": "Références qui n’ont pas pu être vérifiées ou n’ont pas passé la "
    "vérification : {citations}.",
    # The file note
    "file_note": "Note au dossier",
    "internal": "Document interne. Il peut contenir des avis donnés à d’autres clients. Ne pas "
    "le diffuser.",
    "answer": "Réponse",
    "confidence": "Probabilité, estimée par la recherche, que la première disposition "
    "s’applique : {percent} %.",
    "chosen_by_user": "Choix de l’utilisateur.",
    "warnings": "Avertissements",
    "trace": "Comment ce document a été produit",
    "method": "Méthode",
    "model": "Modèle de langage",
    "no_model": "aucun",
}

# The space that French sets beside these marks must not break a line.
PHRASES = {key: re.sub(" (?=[:;»%])|(?<=«) ", "\xa0", text) for key, text in _WORDING.items()}
