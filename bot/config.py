"""Settings, from the environment or a `.env` file. `.env.example` describes each."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.amounts import MAX_CHIPS, parse_amount
from bot.errors import Refusal


def _chips(value: object) -> object:
    try:
        return parse_amount(value) if isinstance(value, str) else value
    except Refusal:
        raise ValueError("write a whole number of chips, such as 1500, 1,500 or 1.5k") from None


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError(f"there is no home folder {path.parts[0]}") from None


Chips = Annotated[int, BeforeValidator(_chips), Field(ge=1, le=MAX_CHIPS)]
LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda text: str(text).upper())
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LOWBALL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(_expanded)] = Field(
        default_factory=lambda: user_data_path("lowball", appauthor=False) / "lowball.db"
    )
    bankroll: Chips = 10_000
    daily: Chips = 1_000
    hand_pause: float = Field(8, ge=1, le=120)
    computer_pause: float = Field(1.2, ge=0, le=10)
    max_tables: int = Field(200, ge=1)
    shards: int = Field(1, ge=0)
    backups: int = Field(7, ge=0)
    log_level: LogLevel = "INFO"


def load_settings() -> Settings:
    """The settings, or a refusal that names the first bad one."""
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").rstrip(".")
        raise Refusal(f"LOWBALL_{str(problem['loc'][0]).upper()} is not valid: {reason}.") from None
    except (OSError, UnicodeError):
        raise Refusal("The .env file cannot be read: save it as UTF-8 text.") from None


def token_of(settings: Settings) -> str:
    """The token, or a refusal if it could not possibly be one."""
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal("DISCORD_TOKEN is not set: copy .env.example to .env and put it there.")
    if not (token.isascii() and token.isprintable()):
        raise Refusal("DISCORD_TOKEN has characters that no token has: copy it again.")
    return token
