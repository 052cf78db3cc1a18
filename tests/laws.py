"""Small acts for tests of how a library keeps them."""

from hereunder.types.law import Upload


def act(title, *rules):
    sections = [f"## {n}. Rule\n\n{rule}\n" for n, rule in enumerate(rules, 1)]
    return Upload(f"{title}.md", "\n".join([f"# {title}\n", *sections]).encode())


def found(library, words):
    return [hit.provision.text for hit in library.search(words, k=50, mode="words").hits]
