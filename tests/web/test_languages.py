import re
from functools import cache

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import read_po

from piepmatz_api.web import wording
from piepmatz_api.web.language import CATALOGUES
from piepmatz_engine.bots import LEVELS
from piepmatz_engine.bots.hints import REASONS
from piepmatz_schemas.names import LANGUAGES
from tests.support.api import ok, play_until
from tests.support.reviews import work_out_quickly

TRANSLATED = [each for each in LANGUAGES if each != "en"]


@cache
def source_strings():
    with (CATALOGUES / "babel.cfg").open() as config:
        methods, options = parse_mapping_cfg(config)
    return {found[2] for found in extract_from_dir(CATALOGUES.parent, methods, options, DEFAULT_KEYWORDS)}


def placeholders(text):
    """A stray percent sign counts, since it would break the formatting."""
    return sorted(re.findall(r"%(?:\(\w+\)[sd])?", text))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_string_is_translated_with_its_placeholders_and_no_markup(language):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    messages = [message for message in catalogue if message.id]

    assert {message.id for message in messages} == source_strings()
    for message in messages:
        english, forms = (
            (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
        )
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), english
        assert not message.fuzzy, english
        for form in forms:
            assert form and placeholders(form) == placeholders(english), english
            # Templates take a translation for HTML, also inside an attribute.
            assert not set(form + english) & set('<>"&'), english


def test_every_hint_and_level_has_its_words():
    assert wording.HINTS.keys() == REASONS.keys()
    assert tuple(wording.LEVELS) == LEVELS


def test_the_browsers_best_language_is_used(tab):
    best = {
        "de-CH": "de",
        "pt-BR,en;q=0.9": "pt",
        "ja, en;q=0.2, KO;q=0.5": "ko",
        "fr;q=0, es;q=0.1": "es",
        "kok, *": "en",
        ";;,q=": "en",
    }
    for header, language in best.items():
        page = tab(Accept_Language=header).open("/")
        assert page.one("html")["lang"] == page.response.headers["Content-Language"] == language, header


def test_a_choice_beats_the_browser_stays_on_the_page_and_goes_with_the_account(api, tab):
    page = tab(Accept_Language="de").open("/rules").press("Español")
    assert (page.path, page.heading) == ("/rules", "Cómo se juega")

    lobby = page.tab.open("/").press("friends", name="Wren")
    api.token = lobby.tab.token
    assert ok(api.get("/v1/me"))["language"] == "es"
    assert lobby.press("한국어").path == lobby.path
    assert ok(api.get("/v1/me"))["language"] == "ko"
    assert lobby.press("한국어", language="xx").status == 422


def test_plurals_and_birds_follow_the_language(tab, duel):
    path, wren, _ = duel
    for seats in (2, 3):
        wren.create(seats)
    for language, one, two, bird in (
        ("en", "1 seat is free", "2 seats are free", "Female sparrow 2"),
        ("de", "1 Platz ist frei", "2 Plätze sind frei", "Spatz (Weibchen) 2"),
        ("es", "Queda 1 asiento", "Quedan 2 asientos", "Gorrión hembra 2"),
        ("pt", "1 lugar livre", "2 lugares livres", "Pardal fêmea 2"),
        ("fr", "1 place est libre", "2 places sont libres", "Moineau femelle 2"),
        ("ko", "빈자리 1개", "빈자리 2개", "집참새 암컷 2"),
    ):
        mine = tab(wren, Accept_Language=language)
        assert one in (text := mine.open("/").text) and two in text
        assert mine.open(path).all(".ledge .card")[0]["aria-label"] == bird


def test_no_english_is_left_on_a_korean_page(api, ctx, tab):
    game_id, people = api.table(rules="tabletop")
    mine, path = tab(people[1], Accept_Language="ko"), f"/games/{game_id}"
    pages = [mine.open(path), tab(Accept_Language="ko").open("/")]
    pages += map(mine.open, ("/learn?step=7", "/learn?step=99"))
    play_until(game_id, people)
    pages += map(
        mine.open, ("/", "/tables", "/rules", "/settings", "/sign-in", "/x", path, f"{path}/replay?step=9")
    )
    pages.append(mine.open(f"{path}/review"))
    work_out_quickly(ctx)
    pages.append(review := mine.open(f"{path}/review"))
    pages += (mine.open(link["href"]) for link in review.all(".mistakes a")[:2])
    pages.append(mine.open("/").press("friends"))

    names = "Piepmatz Pip Wren Robin Ben Pinchback Matt Riddle Lookout Games API SHA English Deutsch"
    for page in pages:
        labels = re.findall(r'(?:aria-label|title|alt)="(.*?)"', page.source)
        text = " ".join([page.text, *labels])
        exempted = page.all("code") + page.all(".languages") + page.all("#choose-language")
        for exempt in sorted(exempted, key=lambda each: -len(each.text)):  # one may contain another
            text = text.replace(exempt.text, "")
        assert set(re.findall("[A-Za-z]{3,}", text)) <= set(names.split()), page.path
