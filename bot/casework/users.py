"""Caseworkers' accounts, and their logins. A login goes when its user does."""

import unicodedata
from functools import cache
from hashlib import sha256
from secrets import token_urlsafe
from time import time

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from bot.casework.tables import Login, User

SHORTEST_PASSWORD = 10
LONGEST_NAME = 40
LOGIN_DAYS = 7

_HASHER = PasswordHasher()


def key_of(name: str) -> str:
    """A phone's keyboard capitalises a name, and adds a space after it."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_strong_enough(password: str) -> bool:
    return len(password.strip()) >= SHORTEST_PASSWORD and len(set(password)) > 3


def hash_password(password: str) -> str:
    return _HASHER.hash(_as_typed(password))


def is_password_of(user: User | None, password: str) -> bool:
    """Slow, and as slow for a name that has no account."""
    try:
        _HASHER.verify(user.password_hash if user else _nobodys_hash(), _as_typed(password))
    except VerificationError:
        return False
    return user is not None


def named(session: Session, name: str) -> User | None:
    return session.get(User, key_of(name))


def everyone(session: Session) -> list[User]:
    return list(session.scalars(select(User).order_by(User.key)))


def add(session: Session, name: str, password_hash: str) -> bool:
    """False if the name is taken."""
    if named(session, name):
        return False
    session.add(User(key=key_of(name), name=" ".join(name.split()), password_hash=password_hash))
    return True


def remove(session: Session, name: str) -> bool:
    if user := named(session, name):
        session.delete(user)
    return user is not None


def change_password(session: Session, user: User, password_hash: str) -> None:
    """Ends every login that the old one began."""
    session.get_one(User, user.key).password_hash = password_hash
    session.execute(delete(Login).where(Login.user_key == user.key))


def sign_in(session: Session, user: User) -> str:
    token, now = token_urlsafe(32), time()
    session.execute(delete(Login).where(Login.expires < now))
    expires = now + LOGIN_DAYS * 86_400
    session.add(Login(token_hash=_hashed(token), user_key=user.key, expires=expires))
    return token


def signed_in(session: Session, token: str) -> User | None:
    is_live = (Login.token_hash == _hashed(token)) & (Login.expires > time())
    return session.scalar(select(User).join(Login).where(is_live))


def sign_out(session: Session, token: str) -> None:
    session.execute(delete(Login).where(Login.token_hash == _hashed(token)))


def _as_typed(password: str) -> str:
    return unicodedata.normalize("NFKC", password).strip()


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


@cache
def _nobodys_hash() -> str:
    return hash_password(token_urlsafe())
