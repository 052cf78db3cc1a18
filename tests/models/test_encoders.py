import os
import subprocess
import sys
import threading
import weakref

import numpy as np
import pytest
from model_fixtures import Response, refused

from hereunder.errors import ModelUnavailableError
from hereunder.models import local_encoders
from hereunder.models.encoders import load_encoder
from hereunder.models.recent import Recent
from hereunder.settings import ModelSettings

CUE = "Represent this sentence for searching relevant passages: "
TEXTS = [
    "When do I get my bond back?",
    "The landlord shall return the deposit within fourteen days after the tenancy ends.",
    "A vessel shall show a green light on its starboard side. " * 70,
]


def encoder(name, **settings):
    return load_encoder(ModelSettings(encoder=name, **settings))


def token_states(repo, text, length):
    import transformers

    tokens = transformers.AutoTokenizer.from_pretrained(repo)(
        text, truncation=True, max_length=length, return_tensors="pt"
    )
    return transformers.AutoModel.from_pretrained(repo)(**tokens)[0][0].detach().numpy()


def cosine(vector, direction):
    return vector @ direction / np.linalg.norm(direction)


def test_minilm_gives_unit_vectors_that_follow_meaning(minilm):
    vectors = minilm.embed([*TEXTS, ""], "passage")
    assert (vectors.shape, vectors.dtype) == ((4, 384), np.float32)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2
    assert minilm.embed([], "query").shape == (0, 384)
    assert minilm.for_language("en") is minilm
    assert minilm.for_language("ko") is None


@pytest.mark.parametrize("name", ["builtin", "minilm"])
def test_a_vector_does_not_depend_on_its_batch(minilm, name):
    alone = np.vstack([encoder(name).embed([text], "passage") for text in TEXTS])
    assert np.array_equal(encoder(name).embed(TEXTS * 3, "passage"), np.vstack([alone] * 3))


def test_a_query_is_encoded_once_for_every_role(builtin, monkeypatch):
    first = builtin.embed(TEXTS, "query")
    monkeypatch.setattr(builtin, "_run", None)
    assert np.array_equal(builtin.embed(TEXTS[::-1], "plain"), first[::-1])


@pytest.mark.parametrize(
    ("language", "question", "rule", "other"),
    [
        ("en", "Can they sack me?", "An employer may dismiss a worker.", "A ship shows a light."),
        ("de", "Darf man mich feuern?", "Die Kündigung ist unwirksam.", "Das Schiff führt Licht."),
        (
            "ko",
            "회사에서 잘렸어요",
            "사용자는 근로자를 해고하지 못한다.",
            "선박은 등화를 표시한다.",
        ),
        ("zh", "我被老板炒了", "用人单位可以解除劳动合同。", "船舶应当显示号灯。"),
        ("fr", "Peut-on me virer ?", "L'employeur peut licencier.", "Le navire montre un feu."),
    ],
)
def test_the_default_encoders_link_lay_words_to_the_laws(builtin, language, question, rule, other):
    own = builtin.for_language(language)
    near, far = own.embed([rule, other], "passage") @ own.embed([question], "query")[0]
    assert near > far
    assert (own is builtin) == (language == "en")


def test_recent_vectors_are_forgotten_without_a_further_call():
    recent = Recent(seconds=0.01)
    for _ in range(2):
        vector = np.ones(2, np.float32)
        forgotten = threading.Event()
        weakref.finalize(vector, forgotten.set)
        recent.keep({"Can we dismiss her?": vector})
        del vector
        assert forgotten.wait(10)


def test_minilm_agrees_with_the_original_model(minilm, with_torch):
    vectors = minilm.embed(TEXTS, "plain")
    for text, vector in zip(TEXTS, vectors, strict=True):
        states = token_states("sentence-transformers/all-MiniLM-L6-v2", text, 256)
        assert cosine(vector, states.mean(axis=0)) > 0.97


def run_python(script, **environment):
    preamble = "import sys\nfrom hereunder.models.encoders import load_encoder, ModelSettings\n"
    command, env = [sys.executable, "-c", preamble + script], os.environ | environment
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_the_default_encoder_loads_no_hub_client_and_no_torch():
    done = run_python(
        "load_encoder(ModelSettings()).embed(['a'], 'plain')\n"
        "print({'huggingface_hub', 'torch', 'openai'} & set(sys.modules))"
    )
    assert done.stdout == "set()\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_embeds_and_exits():
    done = run_python(
        "import os, signal\n"
        "load_encoder(ModelSettings()).embed(['a'], 'passage')\n"
        "if os.fork():\n"
        "    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))\n"
        "signal.alarm(20)\n"
        "print(load_encoder(ModelSettings()).embed(['b'], 'query').shape)"
    )
    assert (done.returncode, done.stdout) == (0, "(1, 384)\n")


def test_minilm_that_cannot_be_downloaded_says_so(tmp_path):
    script = "load_encoder(ModelSettings(encoder='minilm')).embed(['a'], 'plain')"
    done = run_python(script, HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")
    assert "ModelUnavailableError: Cannot download Xenova/all-MiniLM-L6-v2" in done.stderr


def test_a_missing_extra_says_how_to_install_it():
    done = run_python(
        "sys.modules['torch'] = None\n"
        "load_encoder(ModelSettings(encoder='bert')).embed(['a'], 'plain')"
    )
    assert done.stderr.endswith(" torch transformers sentence-transformers llguidance\n")


@pytest.mark.parametrize("name", ["builtin", "minilm"])
def test_a_runtime_that_cannot_be_imported_names_the_fix(minilm, tmp_path, name):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed')")
    done = run_python(
        f"sys.path.insert(0, {str(tmp_path)!r})\n"
        f"load_encoder(ModelSettings(encoder={name!r})).embed(['a'], 'plain')"
    )
    message = done.stderr.splitlines()[-1]
    assert message.startswith("hereunder.errors.ModelUnavailableError")
    assert "Cannot load ONNX Runtime (DLL load failed)" in message
    assert "Visual C++" in message


def test_none_and_unknown_names():
    assert encoder("none") is None
    with pytest.raises(ModelUnavailableError, match="minilm, bert, legalbert, angle"):
        encoder("word2vec")


@pytest.mark.parametrize(
    ("preset", "pool"),
    [
        ("bert", lambda states: states.mean(axis=0)),
        ("angle", lambda states: (states[0] + states.mean(axis=0)) / 2),
    ],
)
def test_presets_pool_and_cue_as_the_paper_does(with_torch, monkeypatch, preset, pool):
    small = "sentence-transformers/all-MiniLM-L6-v2"  # a BERT too, whose own limit is 256 tokens
    monkeypatch.setitem(local_encoders.PRESETS, preset, (small, local_encoders.PRESETS[preset][1]))
    model = encoder(preset)
    for role, cue in {"plain": "", "query": CUE, "passage": CUE}.items():
        for text, vector in zip(TEXTS, model.embed(TEXTS, role), strict=True):
            assert cosine(vector, pool(token_states(small, cue + text, 512))) > 0.99999


def test_any_encoder_gets_its_own_prefixes_and_language(with_torch):
    e5 = encoder("hf:intfloat/e5-small-v2")
    for role in ("query", "passage"):
        states = token_states("intfloat/e5-small-v2", f"{role}: {TEXTS[1]}", 512)
        assert cosine(e5.embed(TEXTS[:2], role)[1], states.mean(axis=0)) > 0.99999
    assert e5.for_language("ko") is None


def test_a_folder_brings_its_own_pooling_and_prompts(with_torch, tmp_path):
    from sentence_transformers import SentenceTransformer

    repo = "sentence-transformers/all-MiniLM-L6-v2"
    model = SentenceTransformer(repo, prompts={"query": "ask: "})
    model[1].pooling_mode = "cls"
    model.save(str(tmp_path), create_model_card=False)
    (vector,) = encoder(f"hf:{tmp_path}").embed(TEXTS[:1], "query")
    assert cosine(vector, token_states(repo, f"ask: {TEXTS[0]}", 256)[0]) > 0.99999


def lengths(request):
    """Embeds a text as (its length, 1), and answers in reverse order."""
    texts = request.body["input"]
    rows = [{"index": index, "embedding": [len(text), 1]} for index, text in enumerate(texts)]
    return Response({"data": rows[::-1]})


def test_served_batches_are_bounded_and_only_a_failed_one_is_repeated(model_server):
    model_server.script(lengths, refused(429, "slow down"), lengths)
    texts = ["x" * size for size in range(700)] + ["y" * 90_000]
    vectors = encoder("openai:e", base_url=model_server.url).embed(texts, "passage")
    assert (vectors[1:700, 0] / vectors[1:700, 1]).round().tolist() == list(range(1, 700))
    batches = [request.body["input"] for request in model_server.requests]
    assert len(batches) - len(set(map(tuple, batches))) == 1
    assert all(len(batch) <= 100 and len("".join(batch)) < 60_000 for batch in batches)
    assert all(0 < len(text) < 25_000 for batch in batches for text in batch)


def test_a_batch_above_the_servers_size_is_split(model_server):
    too_large = refused(500, "input is too large to process. increase the physical batch size")
    model_server.script(
        lambda request: too_large if len("".join(request.body["input"])) > 500 else lengths(request)
    )
    served = encoder("openai:e", base_url=model_server.url)
    vectors = served.embed(["a" * 300, "b" * 400, "c" * 900], "plain")
    assert (vectors[:, 0] / vectors[:, 1]).round().tolist() == [300, 400, 450]


def test_the_first_vector_may_lack_its_index(model_server):
    rows = [{"index": 1, "embedding": [0, 1]}, {"embedding": [1, 0]}]
    model_server.script(Response({"data": rows}))
    vectors = encoder("openai:e", base_url=model_server.url).embed(["Rent", "Wage"], "plain")
    assert vectors.tolist() == [[1, 0], [0, 1]]


def test_a_served_model_gets_its_documented_prefix(model_server):
    model_server.script(lengths)
    encoder("ollama:nomic-embed-text", base_url=model_server.url).embed(["Rent"], "passage")
    assert model_server.requests[0].body["input"] == ["search_document: Rent"]


@pytest.mark.parametrize("rows", [[], [{"index": 0, "embedding": [None]}], [{"index": 0}], "none"])
def test_missing_or_broken_vectors_are_an_error(model_server, rows):
    model_server.script(Response({"data": rows}))
    with pytest.raises(ModelUnavailableError, match="format"):
        encoder("openai:e", base_url=model_server.url).embed(["Rent"], "plain")
