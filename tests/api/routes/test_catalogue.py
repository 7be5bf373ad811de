from piepmatz_engine.cards import BIRDS, PESTS, SEEDS, SPECIES
from piepmatz_engine.rulesets import RULESETS
from tests.support.api import ok

KINDS = ("species", "birds", "seeds", "pests", "rulesets")


def test_the_catalogue_holds_every_card_and_ruleset_and_needs_no_token(api):
    catalogue = ok(api.get("/v1/catalogue"))

    assert [each["id"] for each in catalogue["species"]] == list(SPECIES)
    assert [each["id"] for each in catalogue["birds"]] == list(BIRDS)
    assert {each["value"] for each in catalogue["seeds"]} == set(SEEDS)
    assert {each["id"] for each in catalogue["pests"]} == set(PESTS)
    assert [each["id"] for each in catalogue["rulesets"]] == list(RULESETS)
    assert catalogue["rulesets"][1]["majority_points"] == [1, 1, 2, 2, 3, 3]


def test_a_bird_is_described_in_full(api):
    birds = {each["id"]: each for each in ok(api.get("/v1/catalogue"))["birds"]}

    assert birds["sparrow-f4"] == {
        "id": "sparrow-f4",
        "species": "sparrow",
        "sex": "f",
        "value": 4,
        "picture": "/static/art/sparrow-f.svg",
        "names": {
            "en": "Female sparrow 4",
            "de": "Spatz (Weibchen) 4",
            "es": "Gorrión hembra 4",
            "pt": "Pardal fêmea 4",
            "fr": "Moineau femelle 4",
            "ko": "집참새 암컷 4",
        },
    }


def test_in_each_language_everything_has_a_name_of_its_own(api):
    catalogue = ok(api.get("/v1/catalogue"))

    assert catalogue["languages"] == ["en", "de", "es", "pt", "fr", "ko"]
    for language in catalogue["languages"]:
        names = [each["names"][language] for kind in KINDS for each in catalogue[kind]]
        assert all(names)
        assert len(set(names)) == len(names)


def test_every_picture_is_served(api):
    catalogue = ok(api.get("/v1/catalogue"))
    pictures = {each["picture"] for kind in ("birds", "seeds", "pests") for each in catalogue[kind]}

    assert len(pictures) == 17
    for address in (*pictures, catalogue["bird_back"], catalogue["seed_back"]):
        response = api.get(address)
        assert response.headers["Content-Type"].startswith("image/svg+xml"), address


def test_an_app_that_has_the_catalogue_is_told_so(api):
    tag = api.get("/v1/catalogue").headers["ETag"]

    assert api.get("/v1/catalogue", headers={"If-None-Match": tag}).status_code == 304
