"""Which players a crew's name mentions, so that erasing one of them can find it."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from storage.schema import namesakes, tables


def replace(db: Connection, crew_id: int, player_ids: Collection[int]) -> None:
    """Record who is in a crew's new name. Those in an earlier one are kept, since its tables may still hold that."""
    ours = namesakes.c.crew_id == crew_id
    db.execute(update(namesakes).where(ours).values(is_current=False))
    db.execute(delete(namesakes).where(ours, namesakes.c.player_id.in_(player_ids)))
    for player_id in player_ids:
        db.execute(insert(namesakes), {"crew_id": crew_id, "player_id": player_id, "is_current": True})


def take(db: Connection, player_id: int) -> list[tuple[int, bool]]:
    """Remove and return each crew that was ever named after a player, with whether it still is."""
    query = delete(namesakes).where(namesakes.c.player_id == player_id).returning(*namesakes.c["crew_id", "is_current"])
    return [(row[0], row[1]) for row in db.execute(query)]


def tables_naming(db: Connection, crew_id: int) -> list[int]:
    """Return the tables, open or closed, that count for a crew or offer to. It reads them all, so use it rarely."""
    is_on_offer = tables.c.state.contains(f'"on_offer":[{crew_id},', autoescape=True)
    return list(
        db.scalars(select(tables.c.id).where((tables.c.crew_id == crew_id) | is_on_offer).order_by(tables.c.id))
    )
