"""Small fictional laws, written as their jurisdictions would write them."""

from datetime import date

import pytest

from hereunder.catalog import Catalog
from hereunder.readers import read_laws
from hereunder.stores.embedded import EmbeddedStore

TODAY = date(2025, 6, 1)

RECORDS = """\
---
title: General Records Protection Regulation (EU) 2031/12
jurisdiction: eu
in_force_from: 2020-01-01
---
Article 1
Definitions
For the purposes of this Regulation:
(1) ‘record’ means any stored information about a person;
(2) ‘keeper’ means a body that holds records;
(3) ‘record loss’ means an event in which a record is destroyed or disclosed;
(4) ‘vault’ means a place that is:
(a) locked; and
(b) guarded.

Article 2
Lawful keeping
1. A keeper may hold a record only if:
(a) the person has agreed;
(b) a contract requires it and:
(i) the contract is in writing; or
(ii) the person has paid under it;
(c) a law requires it.
Point (b) shall not apply to public bodies.
2. Subject to Article 5, a keeper shall erase a record on request.

Article 3
Notice of a loss
1. A keeper shall tell the person about a record loss without delay.
2. The notice referred to in paragraph 1 of this Article shall name the ground in point (a) of \
Article 2(1), having regard to Article 8 of the Charter.
3. The notice referred to in paragraph 1 shall not be required if:
(a) the record was unreadable; or
(b) the risk has passed.

Article 4
Small keepers
Articles 2 to 3 shall not apply to a keeper of fewer than ten records.

Article 5
Archives
A keeper may retain a record in a vault for research, as Article 2 of Directive 95/46/EC and \
Article 3 of that Directive allow.

ANNEX I
Kinds of record
1. Letters.
2. Photographs.
"""


def fair_work(year, notice, more):
    return f"""\
---
title: Canadian Fair Hiring Act
jurisdiction: ca
in_force_from: {year}-01-01
---
Section 1. Definitions
In this Act,
employer means a person who pays for work;
probation period means the first three months of work.

Section 2. Refusal to hire
No employer shall
(a) refuse to hire a person because of age, or
(b) dismiss a person because of age.

Section 3. Notice
(1) An employer must give {notice} days of notice to a worker whose probation period has ended.
(2) Notwithstanding subsection (1), no notice is due in a case under paragraph 2(b).
(3) Records of notice are kept under Article 2 of the General Records Protection Regulation.

{more}

Section 5. Penalty
[Repealed, 2015, c. 3, s. 9]

Section 5A. Review
The Minister shall review this Act.

Section 6. Reports
The Minister shall report each year.
"""


LABOUR = """\
바다노동법
[시행 2022. 1. 1.]
제1조(목적) 이 법은 선원을 보호함을 목적으로 한다.
제2조(정의) 이 법에서 사용하는 용어의 뜻은 다음과 같다. <개정 2021. 3. 2.> 1. "선원"이란 배에서 \
일하는 사람을 말한다. 2. "항해수당"이란 다음 각 목의 금품을 말한다. \
가. 식비 나. 위험수당 3. 삭제 <2021. 3. 2.>
제3조(수당) ① 선주는 선원에게 항해수당을 매월 지급하여야 한다.
② 제1항에도 불구하고 휴항 중에는 지급하지 아니할 수 있다.
③ 전항의 기간은 「민법」 제1조 및 제2조에 따르고, 이자는 같은 법 제3조에 따른다.
제3조의2(명단) ① 장관은 제3조제1항을 위반한 선주를 공개한다.
② 공개의 방법은 대통령령으로 정한다.
제4조(적용 제외) 제3조는 어선에는 적용하지 아니한다.
"""
DECREE = """\
바다노동법 시행령
제1조(목적) 이 영은 「바다노동법」에서 위임한 사항을 정한다.
제2조(공개) 법 제3조의2제2항에 따른 공개에는 밀린 항해수당을 적는다.
"""
CIVIL = """\
민법
제1조(기간) 기간은 날로 계산한다.
제2조(초일) 초일은 넣지 아니한다.
제3조(이자) 이자는 연 5분으로 한다.
"""
CONTRACTS = """\
中华人民共和国租船法
第一条 本法所称租船合同，是指出租人提供船舶的合同。
第二条 订立租船合同，应当载明下列事项：
（一）船名；
（二）租期。
前款规定不适用于渔船。
第三条 租期届满，合同终止，但是本法第四条规定的情形除外。
第四条 航行中的船舶，租期延长至到港之日。
"""
GERMAN = """\
---
title: Hafenschutzgesetz
short_names: [HafSchG]
---
§ 1 Kündigung
(1) Die Kündigung bedarf der Schriftform. Sie ist dem Arbeitnehmer zu übergeben.
(2) Die Kündigung ist unwirksam, wenn
1. der Betriebsrat nicht gehört wurde,
2. die Frist nicht gewahrt ist.

§ 1a Kleinbetriebe
§ 1 Abs. 2 gilt nicht für Betriebe mit weniger als fünf Arbeitnehmern.

§ 2 Frist
Die Frist beträgt vier Wochen.
"""
LEASE = """\
Harbour Lease Agreement

1. Rent
1.1 The tenant must pay the rent monthly.
1.2 Late rent bears interest.

2. Repairs
2.1 The landlord must repair the roof.
2.2 Clause 2.1 does not apply to damage by the tenant.

3. Notices
3.1 A notice must be in writing.
"""
LAWS = {
    "records.md": RECORDS,
    "hiring-2019.md": fair_work(2019, 14, "Section 4. Fees\nAn agency may charge a fee."),
    "hiring-2024.md": fair_work(2024, 30, "Section 3.1. Pay\nNotice may be paid out."),
    "labour.txt": LABOUR,
    "decree.txt": DECREE,
    "civil.txt": CIVIL,
    "contracts.txt": CONTRACTS,
    "hafen.md": GERMAN,
    "lease.txt": LEASE,
}


@pytest.fixture(scope="session")
def store_of(tmp_path_factory):
    """Makes a store from files' names and texts."""
    stores = []

    def make(files):
        folder = tmp_path_factory.mktemp("catalog")
        stores.append(store := EmbeddedStore(folder / "library", create=True))
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        store.put_documents(law for name in files for law in read_laws(folder / name))
        return store

    yield make
    for store in stores:
        store.close()


@pytest.fixture(scope="session")
def store(store_of):
    return store_of(LAWS)


@pytest.fixture(scope="session")
def catalog(store):
    return Catalog(store, TODAY)


@pytest.fixture(scope="session")
def one_act(store_of):
    return Catalog(store_of({"records.md": RECORDS}), TODAY)
