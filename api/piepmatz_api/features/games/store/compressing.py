"""The snapshot of a game that is over is kept for good, and so compressed. Its column holds text."""

import base64
import zlib

_PREFIX = "zlib:"
# zlib's preset dictionary: what most snapshots have in common. It need not follow the fields of a match,
# and must not change, since stored snapshots refer to it.
_COMMON = (
    b'{"format":2,"id":"","version":,"terms":{"players":2,"rules":"basic","visibility":"private",'
    b'"turn_seconds":604800,"secret":"","fixed_deal":false,"invite_code":"","rematch_of":null,"invited":[],'
    b'"reserved":[],"holidays":true,"rated":false,"tournament_id":null,"matched":false,"hints":true,'
    b'"play_out":false},"chairs":[{"control":"person","player_id":"","bot":null}],"created_at":"000Z",'
    b'"updated_at":"000Z","status":"finished","host":0,"invited":[],"game":{"rules":"basic","secret":"",'
    b'"perches":[{"bird":"","ground":[""]}],"seed_row":[{"value":3,"pest":null}],"seed_deck":[],'
    b'"bird_row":[""],"bird_deck":["blackbird-f1","bullfinch-m2","chaffinch-f3","greenfinch-m4",'
    b'"sparrow-f5","yellowhammer-m6"],"seats":[{"hand":[],"seeds":[1,1,1,1,2,2,2,3,3,3],"collection":[""],'
    b'"chosen":[""]}],"start_seat":0,"active_seat":1,"step":"over","turn":34,"active_perch":0,"pest":null,'
    b'"squirrels_taken":2,"last_round":true,"resigned":[],"result":{"scores":[{"seat":0,"pairs":5,'
    b'"pair_points":25,"majority_points":,"seed_points":,"total":}],"winners":[1]}},"asked_at":,'
    b'"deadline":null,"held_until":null,"timed_since":"000Z","overtime":false,"paused_since":null,'
    b'"rematch_id":null,"reserved":[],"kicked":[],"abort_reason":null,"stand_in_turns":[0,0],"stood_in":[],'
    b'"departed":[],"concluded":false}'
)


def compress(json: str) -> str:
    packer = zlib.compressobj(zdict=_COMMON)
    return _PREFIX + base64.b64encode(packer.compress(json.encode()) + packer.flush()).decode()


def expand(snapshot: str) -> str | bytes:
    """The JSON of any snapshot, compressed or not. Raises `ValueError` if it is damaged."""
    if not snapshot.startswith(_PREFIX):
        return snapshot
    unpacker = zlib.decompressobj(zdict=_COMMON)
    try:
        json = unpacker.decompress(base64.b64decode(snapshot.removeprefix(_PREFIX)))
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("it ends before its checksum")
    return json
