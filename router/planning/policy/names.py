"""The names that guard a file."""

import re
from collections.abc import Iterable

SECRET, HIDDEN, IGNORED = "may hold secrets", "is hidden", "is ignored by git"
_KEY_FILE = re.compile(
    r"(?:.+\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|gpg|ovpn|tfstate|tfvars)|id_(?:rsa|dsa|ecdsa|ed25519)"
    r"|[._]?(?:netrc|npmrc|pypirc|pgpass|htpasswd|envrc|kubeconfig|dotenv)|local\.settings\.json"
    r"|\.env|.+\.env|env(?=[\W_])|.*[\W_]env(?=\.)"
    r"|(?:.*[\W_])?(?:tokens?|auth|keys)(?=\.(?:json|ya?ml|toml|ini|txt)))(?:[\W_].*)?|.*[\W_]token",
    re.IGNORECASE,
)
_SECRET_WORD = re.compile(
    r"(?<![a-z])(?:secrets?|credentials?|creds|passw(?:or)?ds?|(?:api|private|access).?keys?|service.?account)(?![a-z])"
)
# `password_reset.py` is about passwords, and `secrets.py` or `secrets.sh` may well hold some.
_CODE = re.compile(r".+\.(?:pyi?|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|swift|[ch](?:pp)?|vue|svelte|html|s?css|md|rst)")
_PUBLIC = re.compile(r".+\.(?:example|sample|template|pub)")


def is_named_like_a_secret(name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    if _PUBLIC.fullmatch(words):
        return False
    if _CODE.fullmatch(words):
        return bool(_SECRET_WORD.fullmatch(words.rpartition(".")[0]))
    return bool(_KEY_FILE.fullmatch(name) or _SECRET_WORD.search(words))


def guarded_by_name(parts: Iterable[str]) -> str | None:
    reasons = {SECRET if is_named_like_a_secret(part) else HIDDEN if part[:1] == "." else None for part in parts}
    return next((reason for reason in (SECRET, HIDDEN) if reason in reasons), None)
