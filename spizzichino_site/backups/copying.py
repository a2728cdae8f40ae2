"""Rows out of the database and back in. Both use the models as the migrations had them, not as the code has them."""

import contextlib
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from typing import IO, Any

import msgspec
from django.apps import apps
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from game import store
from rooms.storage import services
from spizzichino_site.backups import archive
from spizzichino_site.backups.archive import BadBackupError, Header, Rows

_ROWS_A_BATCH = 1000
# Who is connected or logged in is no longer true by the time of a restore, and a session is a credential.
# Checkpoints are made again from the logs.
_LEFT_OUT = ("rooms.presence", "rooms.process", "rooms.ticket", "sessions.", "axes.", "rooms.checkpoint")
# A site that has only been started has rows in these.
_NOT_DATA = (
    "django_migrations",
    "django_content_type",
    "auth_permission",
    "rooms_process",
    "rooms_ticket",
    "rooms_dailydeal",
)

Models = dict[str, type[Model]]


def back_up(file: IO[bytes]) -> None:
    with _one_moment():
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        if not applied:
            raise CommandError("the database is empty; check DATABASE_URL and SPIZZICHINO_DATA_DIR")
        if not set(applied) <= set(loader.graph.nodes):
            raise CommandError("the database belongs to a newer version of Spizzichino; back it up with that one")
        models = _models_after(loader, applied)
        batches = (rows for label in sorted(models) for rows in _rows_of(label, models[label]))
        archive.write(file, Header(applied), batches)


def restore(header: Header, batches: Iterable[Rows], keep_hands: bool) -> None:
    """All or nothing: one transaction rebuilds the backup's schema, fills it and migrates it to this version."""
    # SQLite can change its schema inside a transaction only if foreign keys were switched off outside it.
    with connection.constraint_checks_disabled(), transaction.atomic():
        with connection.schema_editor() as editor:
            for table in _our_tables():
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
        models = _migrate_to(header.migrations)
        try:
            for rows in batches:
                _insert(models[rows.model], rows)
            connection.check_constraints()
        except (
            LookupError,
            TypeError,
            ValueError,
            FieldDoesNotExist,
            ValidationError,
            DataError,
            IntegrityError,
            msgspec.ValidationError,
            store.ConflictError,
        ):
            raise BadBackupError("is damaged: its rows do not fit their tables") from None
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
                cursor.execute(statement)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if not keep_hands:
            services.mark_restored()


def holds_data() -> bool:
    with connection.cursor() as cursor:
        for table in set(_our_tables()).difference(_NOT_DATA):
            cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


@contextlib.contextmanager
def _one_moment() -> Iterator[None]:
    """Every read inside sees the same state, and no writer waits."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        sqlite: Any = connection
        sqlite.transaction_mode = "DEFERRED"
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


def _models_after(loader: MigrationLoader, migrations: list[tuple[str, str]]) -> Models:
    state: Any = loader.project_state(migrations)
    models = {model._meta.label_lower: model for model in state.apps.get_models(include_auto_created=True)}
    return {label: model for label, model in models.items() if not (label.startswith(_LEFT_OUT) or model._meta.proxy)}


def _rows_of(label: str, model: type[Model]) -> Iterator[Rows]:
    fields = [field.attname for field in model._meta.concrete_fields]
    rows = model._base_manager.order_by().values_list(*fields).iterator()
    while values := list(islice(rows, _ROWS_A_BATCH)):
        yield Rows(label, fields, values)


def _our_tables() -> list[str]:
    """By prefix, so that going back to an older version also drops the tables that only the newer one knew."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [table for table in connection.introspection.table_names() if table.startswith(prefixes)]


def _migrate_to(migrations: list[tuple[str, str]]) -> Models:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    if not set(migrations) <= set(graph.nodes):
        raise BadBackupError("was made by a newer version of Spizzichino")
    wanted = {needed for migration in migrations for needed in graph.forwards_plan(migration)}
    plan = executor.migration_plan(graph.leaf_nodes(), clean_start=True)
    executor.migrate(migrations, [step for step in plan if (step[0].app_label, step[0].name) in wanted])
    return _models_after(executor.loader, migrations)


def _insert(model: type[Model], rows: Rows) -> None:
    if rows.model == "game.entry":  # nearly all of a backup; and the store keeps deal secrets out of PostgreSQL's log
        in_order = itemgetter(*map(rows.fields.index, store.Row._fields))
        store.insert(msgspec.convert(list(map(in_order, rows.values)), list[store.Row]))
        return
    fields: list[Any] = [model._meta.get_field(name) for name in rows.fields]
    model._base_manager.bulk_create(
        model(**{field.attname: field.to_python(value) for field, value in zip(fields, values, strict=True)})
        for values in rows.values
    )
