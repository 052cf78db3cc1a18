"""How laws in French are laid out, and what they say about themselves."""

from hereunder.languages.structure import StructureWords

STRUCTURE = StructureWords(
    ordinal_numbers="1er|premier|PREMIER",
    number_rewrites=((r"(?<=\d)er$", ""), ("(?i)^premier$", "1")),
    division_words="livre|titre|partie|chapitre|sous-section",
    division_numbers="ier(?:bis)?|1re|premier|première|préliminaire",
    recital_headings="considérant ce qui suit",
    note_headings="DISPOSITIONS CONNEXES|MODIFICATIONS NON EN VIGUEUR",
    closing_formulas="Fait à [A-Z]|Donné à [A-Z]|EN FOI DE QUOI",
    contents_headings="table des matières|sommaire|table analytique",
    verbs="est|sont|ont|doit|doivent|peut|peuvent|a droit|ne(?= )"
    "|^(?:Toute?|Nul|Chaque)|(?<=§ )1er",
    list_conjunctions="et|ou",
    before_reference="(?:paragraphe|alinéa)s?",
    marks=(
        ("^Note marginale ?:", ""),
        (r"^((?:Art\. \w+\. ?)?)<Abrogé[^<>]{1,200}>$", r"\1[Abrogé]"),
        (r"(?:^\(\d\d?\))?<[^<>]{1,200}En vigueur ?:[^<>]{1,60}>|^-{10}$", ""),
    ),
    note_lines=r"(?:L\.R\. \(1985\)|\d{4}(?:-\d\d){0,3}), ch\. [\w-]+(?: \([^()]+\))?, art\. \d"
    r"[^a-z]{0,9}(?:[,;].*)?$|(?:Modifié|Créé) par (?:LOI|Loi|Décret|Ordonnance) n°.*$",
    own_references=(r"\barticle (\d+)(?:\(\w+\))*(?= d(?:u|e la) présent)",),
    title_words=r"\b(?:loi|décret|règlement|arrêté|ordonnance|charte)\b",
    eu_titles=r"règlement (?:général )?sur [\w '’-]+",
    number_words="n[°o]",
    kind_words={
        "guidance": r"\b(?:lignes directrices|circulaire|recommandations?)\b",
        "contract": r"\b(?:contrat|conditions générales|avenant)\b",
    },
    before_subject=" (?:sur|concernant|relati(?:f|ve)s?|portant|entre) ",
    treaty_signs="États parties|Hautes Parties contractantes|Union européenne",
    series_titles=r"Lignes directrices \d+/\d{4}",
    in_force="dernière modification(?: le)?|version en vigueur (?:au|depuis le)",
    current_to="mise à jour au|à jour (?:au|en date du)|[ÉE]tat (?:le|au)",
    revised="mise à jour au|[Vv]ersion consolidée",
    as_enacted=r"(?im:^version initiale$)",
    applies_from=r"est applicable à partir du (?=\d)",
    jurisdiction_signs={
        "ca": "Sénat et de la Chambre des communes du Canada",
        "be": r"Moniteur belge|\bJustel\b|La Belgique est un",
        "ch": "Confédération suisse|Conseil fédéral suisse",
        "fr": r"Légifrance|\bJORF\b|L['’]Assemblée nationale et le Sénat",
        "eu": r"Journal officiel de l['’]Union européenne|\A[^\n]*\((?:UE|CEE?)\)",
    },
    judgment_lines="(?i:au nom du peuple français|arrêt de la cour(?: .{3,40})?"
    "|motifs du jugement)",
    case_numbers=r"[Aa]ffaire [CT][-‑–]\d{1,4}/\d\d",
    opinion_titles=(
        (
            r"(?im)^conclusions de l['’]avocate? générale?\s+([^\d\n]{2,40})$",
            "Conclusions de l’avocat général {name}, {case}",
        ),
    ),
    dissent_openings=r"(?i:opinion (?:en partie )?(?:dissidente|concordante|séparée))\b.{0,120}$"
    r"|(?i:l(?:es?|a) juges?) .{2,80}\(dissidente?s?(?: en partie)?\) ?[—–:]",
    author_openings=r"(?i:l(?:es?|a) juges?) [A-ZÉ][^.—]{1,80} —",
    voice_headings={
        "body": "analyse|motifs|appréciation de la cour|réponse de la cour|sur l(?:a|es?) .*",
        "submission": "(?:argumentation|prétentions|moyens|thèses?) des? .*|énoncé du moyen",
        "background": "(?:les )?faits.*|contexte|(?:le )?litige au principal.*",
        "quotation": "(?:le )?cadre juridique",
    },
    page_faults={
        "error": "page (?:introuvable|non trouvée)|accès refusé",
        "sign-in": "^(?:connexion|se connecter)$|mot de passe oublié",
        "waiting": "veuillez patienter",
    },
    rule_words=r"\b(?:doi(?:t|vent)|peu(?:t|vent)|interdite?|tenue?s?|droits?|nul|aucune?|ne"
    r"|s['’]appliquent?|obligatoire|punie?|passible)\b",
    statuses={
        "waiting": "pas encore|non en vigueur|projet|à venir",
        "repealed": "abrogé|annulé|périmé|caduc",
        "live": "en vigueur|vigueur|modifié",
        "yes": "(?:oui|vrai)$",
        "no": "(?:non|faux)$",
    },
    columns={
        "act": "loi",
        "title": "titre",
        "paragraph": "paragraphe|alinéa",
        "heading": "intitulé",
        "text": "texte|contenu",
        "from": "entrée_en_vigueur|date_debut",
        "until": "date_abrogation",
        "status": "statut|état",
    },
    front_matter={"title": "titre", "short": "titre_abrégé|abréviation", "status": "statut"},
)
