import json

import pytest

from hereunder import Library

LAWS = {
    "harbour.md": """---
title: Harbour Safety Act 2020
short_names: [HSA]
in_force_from: 2020-01-01
---
# Harbour Safety Act 2020

### 1. Definitions

In this Act—

"spill" means a release of oil into the harbour;

"master" means the person in command of a vessel.

### 2. Reporting a spill

(1) The master shall, without undue delay and not later than 72 hours after learning of a \
spill, report the spill to the harbour authority named in section 6.

(2) Subsection (1) does not apply to a spill of less than 20 litres.

(3) The authority may extend that period by two further days.

(4) The owner shall be told unless the spill is unlikely to harm fish in the harbour.

(5) The owner shall have the right to inspect each report at the office.

### 3. Mooring

(1) A master shall not moor a vessel in the main channel.

(2) No person shall remove a buoy from the harbour.

(3) It is unlawful to anchor near the owners' private jetties without a permit.

### 4. Fines

(1) The fine for an offence is at most 20 000 EUR or 4 % of the owner's annual turnover.

(2) A fine is payable within one month, and that period may be extended by two months.

### 5. Lights

[Repealed]

### 6. The authority

The harbour authority has five members, and takes office on 25 May 2020.
""",
    "fishing.md": """---
title: 어선안전법
in_force_from: 2020-01-01
---
# 어선안전법

##### 제1조 (목적)

이 법은 어선의 안전을 지키는 것을 목적으로 한다.

##### 제2조 (출항 신고)

① 선장은 출항하기 30일 전에 「항만법」에 따른 관청에 신고하여야 한다. <개정 2019. 1. 15.>

② 선장은 정당한 이유 없이 선원을 하선시키지 못한다.

##### 제3조 (벌칙)

제2조를 위반한 자는 3천만원 이하의 벌금에 처하고, 임금의 100분의 50을 가산하여 지급하여야 한다.
""",
    "port.txt": """港口管理法

第一条 为了管理港口，制定本法。

第二条 船长应当提前三十日向港口管理机构报告。

第三条 船长不得在主航道内停泊船舶，违者加收百分之二十的费用。
""",
    "hafen.md": """---
title: Hafengesetz
short_names: [HafG]
in_force_from: 2020-01-01
---
# Hafengesetz

### § 1 Meldung

(1) Der Kapitän muss den Schaden innerhalb von drei Wochen bei der Behörde melden.

(2) Das Schiff darf nicht in der Fahrrinne des Hafens ankern.

### § 2 Gebühr

Die Gebühr beträgt 1.500 Euro und ist mit der Meldung fällig.
""",
}
CASE = {
    "id": "c1",
    "question": "Was the master late in reporting the spill?",
    "answer": "Yes. Under section 9 of the Shipping Act 1990 a master must report a spill at once.",
    "source": "Port v Dunn [2021] HC 4",
}


@pytest.fixture(scope="session")
def harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbour")
    for name, text in {**LAWS, "cases.jsonl": json.dumps(CASE)}.items():
        (folder / name).write_text(text, encoding="utf-8")
    with Library(folder / "library", encoder="none", reranker="none") as library:
        library.add(*(folder / name for name in LAWS))
        library.cases.add(folder / "cases.jsonl")
        yield library
