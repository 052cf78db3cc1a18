"""The record's tables, as the steps that lead from an empty file to each format in turn.

A step that was released is never edited: a change is a new step.
"""

import sqlite3
from contextlib import suppress

from hereunder.stores.entries import case_language, has_own_terms, text_digest
from hereunder.stores.outlines import outline_of
from hereunder.stores.rows import document_from
from hereunder.types.cases import case_from_json

_STEPS = (
    """
    CREATE TABLE state (revision INTEGER NOT NULL);
    INSERT INTO state VALUES (0);
    CREATE TABLE documents (
        key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
        searchable INTEGER NOT NULL, body BLOB NOT NULL
    );
    CREATE TABLE provisions (
        key INTEGER PRIMARY KEY, section_first INTEGER, section_last INTEGER,
        path TEXT, citation TEXT, text TEXT, section TEXT, paragraph TEXT, point TEXT, heading TEXT,
        part TEXT, parents TEXT, lead_in TEXT, location TEXT, repealed INTEGER,
        in_force_from TEXT, in_force_until TEXT, source_id TEXT
    );
    CREATE INDEX provisions_by_record ON provisions (source_id) WHERE source_id IS NOT NULL;
    CREATE TABLE cases (
        key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, body BLOB NOT NULL
    );
    CREATE TABLE vectors (
        shelf TEXT, key INTEGER, space TEXT, digest BLOB, vector BLOB, UNIQUE (shelf, key, space)
    );
    CREATE INDEX vectors_by_text ON vectors (space, digest)
    """,
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    ALTER TABLE state ADD provisions_index TEXT NOT NULL DEFAULT '';
    ALTER TABLE state ADD cases_index TEXT NOT NULL DEFAULT '';
    ALTER TABLE state ADD last_vector INTEGER NOT NULL DEFAULT 0;
    UPDATE state SET last_vector = (SELECT coalesce(max(rowid), 0) FROM vectors);
    CREATE INDEX sections_by_number ON provisions (section_first >> 24, section)
        WHERE key = section_first
    """,
    # Each language has its own terms. An index that is no longer named is built when first used.
    """
    UPDATE state SET provisions_index = ''
        WHERE EXISTS (SELECT 1 FROM documents WHERE law_has_own_terms(CAST(body AS BLOB)));
    UPDATE state SET cases_index = ''
        WHERE EXISTS (SELECT 1 FROM cases WHERE case_has_own_terms(CAST(body AS BLOB)))
    """,
    # Rows of text are only appended and blanked: see record.py. Provisions may have been moved
    # before, so they count as blanked, and the first removal writes their table anew.
    """
    ALTER TABLE state ADD blank_provisions INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE state ADD blank_cases INTEGER NOT NULL DEFAULT 0;
    UPDATE state SET blank_provisions = (SELECT coalesce(sum(searchable), 0) FROM documents);
    ALTER TABLE cases RENAME TO old_cases;
    CREATE TABLE cases (
        number INTEGER PRIMARY KEY AUTOINCREMENT, key INTEGER UNIQUE, id_digest BLOB UNIQUE,
        id TEXT, ties BLOB, letters BLOB, body BLOB
    );
    UPDATE sqlite_sequence SET name = 'cases' WHERE name = 'old_cases';
    INSERT INTO cases SELECT key, key, text_digest(id), id,
        outline(CAST(body AS BLOB), 1), outline(CAST(body AS BLOB), 2), body
        FROM old_cases ORDER BY key;
    DROP TABLE old_cases
    """,
)
FORMAT = len(_STEPS)
UNDECODABLE = (ValueError, TypeError, LookupError, AttributeError)  # raised for a damaged row


def format_of(record: sqlite3.Connection) -> int:
    return int(record.execute("PRAGMA user_version").fetchone()[0])


def migrate(record: sqlite3.Connection) -> None:
    """Takes every step or none."""
    record.create_function("law_has_own_terms", 1, _law_has_own_terms)
    record.create_function("case_has_own_terms", 1, _case_has_own_terms)
    record.create_function("text_digest", 1, text_digest)
    record.create_function("outline", 2, _outline)
    record.execute("PRAGMA secure_delete = ON")
    with record:
        record.execute("BEGIN IMMEDIATE")
        # Read again under the lock, since another process may have just done this.
        for number in range(format_of(record), FORMAT):
            for statement in _STEPS[number].split(";"):
                record.execute(statement)
            record.execute(f"PRAGMA user_version = {number + 1}")


def _law_has_own_terms(body: bytes) -> bool:
    with suppress(*UNDECODABLE):  # damage is reported by whatever reads the row
        return has_own_terms(document_from(body).language)
    return False


def _case_has_own_terms(body: bytes) -> bool:
    with suppress(*UNDECODABLE):
        return has_own_terms(case_language(case_from_json(body)))
    return False


def _outline(body: bytes, part: int) -> str | bytes:
    with suppress(*UNDECODABLE):
        return outline_of(case_from_json(body))[part]
    return b""
