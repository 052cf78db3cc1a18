"""French headers and status words in a table of cases."""

from hereunder.languages.cases import CaseColumns

CASE_COLUMNS = CaseColumns(
    headers={
        "id": "numéro numero identifiant",
        "question": "question_juridique question_posée question_du_client demande",
        "answer": "réponse reponse avis avis_juridique",
        "facts": "faits contexte exposé_des_faits",
        "support": "extrait justification motifs",
        "rests_on": "fondement fondement_juridique base_légale base_juridique dispositions",
        "date": "date_de_l_avis date_de_réponse",
        "author": "auteur autrice avocat avocate juriste rédacteur",
        "matter": "dossier numéro_de_dossier affaire mandat",
        "tags": "mots_clés mots_clefs étiquettes catégorie domaine thème",
        "url": "lien",
        "status": "approbation",
    },
    status_words="statut état",
    approved="(?:approuvé|validé)e?(?: (?:par|le) .+)?|oui|vrai|(?:terminé|clôturé|envoyé|publié)e?"
    "|clos|définiti(?:f|ve)|valide|à jour",
    not_for_use=r"^(?:projet|brouillon)$|\b(?:pas|(?:périmé|dépassé|remplacé|retiré|annulé|abrogé"
    r"|erroné)e?|obsolète|caduc|faux|à (?:revoir|vérifier)|provisoire|sous réserve|en attente)\b",
    no_date_words="inconnue s/o",
)
