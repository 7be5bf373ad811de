"""What a server says about itself."""

from piepmatz_schemas import output_fields as f
from piepmatz_schemas.base import Output
from piepmatz_schemas.names import LANGUAGES


class ServerLimitsSchema(Output):
    """What one player may have and send."""

    open_games = f.integer("Waiting and running games.")
    open_seeks = f.integer("Seeks that wait for opponents.")
    tokens = f.integer("Tokens, and so devices.")
    webhooks = f.integer("Webhooks.")
    following = f.integer("Players whom they follow.")
    blocks = f.integer("Players whom they have blocked.")
    streams = f.integer("Streams and long polls at once.")
    requests_per_minute = f.integer("Over all the player's tokens. Null if there is no limit.", null=True)
    body_bytes = f.integer("The size of a request's body.")
    name_length = f.integer("The characters of a name.")
    message_length = f.integer("The characters of a message at a table.")
    open_tournaments = f.integer("Waiting and running tournaments, organised or joined.")
    tournament_players = f.integer("The players in one tournament.")
    wait_seconds = f.integer("The longest `wait`.")


class ServerLinksSchema(Output):
    """The operator's pages. Each is null if they have not written it."""

    terms = f.text("The URL of the terms of use.", null=True)
    privacy = f.text("The URL of the privacy policy.", null=True)
    imprint = f.text("The URL of the imprint.", null=True)
    contact = f.text("The URL of the contact page.", null=True)


class ServerInfoSchema(Output):
    """What an app needs to know of a server before anybody signs in."""

    name = f.text("What its operator calls it.")
    version = f.text("The release of Piepmatz that it runs.")
    time = f.time("Its clock. Count down to deadlines by this, since a device's clock may be wrong.")
    signup = f.text("`open`, `code` (signing up needs a `signup_code`) or `closed`.")
    languages = f.texts("The languages of its names, messages and alerts.")
    limits = f.nested(ServerLimitsSchema, "What one player may have and send.")
    features = f.texts(
        "What is turned on, such as `email`, `webhooks`, `push_relay`, and the push services that the server "
        "calls itself: `webpush`, `fcm` and `apns`. More may come."
    )
    links = f.nested(ServerLinksSchema, "The operator's pages.")
    notice = f.text(
        "Plain text from the operator to show to players, such as of planned downtime.", null=True
    )
    minimum_app_version = f.text(
        "The operator's own app should ask for an update if it is older. The server does not check.",
        null=True,
    )
    web_push_key = f.text("The `applicationServerKey` for a browser's push subscription.")


SERVER_EXAMPLE = {
    "name": "Piepmatz",
    "version": "0.2.0",
    "time": "2030-04-01T09:30:00.000Z",
    "signup": "open",
    "languages": list(LANGUAGES),
    "limits": {
        "open_games": 500,
        "open_seeks": 10,
        "tokens": 50,
        "webhooks": 5,
        "following": 1000,
        "blocks": 2000,
        "streams": 50,
        "requests_per_minute": 1800,
        "body_bytes": 65536,
        "name_length": 40,
        "message_length": 500,
        "open_tournaments": 50,
        "tournament_players": 1000,
        "wait_seconds": 50,
    },
    "features": ["email", "webhooks", "webpush"],
    "links": {"terms": None, "privacy": "https://example.org/privacy", "imprint": None, "contact": None},
    "notice": "The server pauses on Sunday from 08:00 to 08:15 UTC.",
    "minimum_app_version": None,
    "web_push_key": "B" + "A" * 86,
}
