"""A store with no database: all that the table core needs of one."""

from paddlestar.tables.store import ClashError


class MemoryStore:
    is_shared = False

    def __init__(self):
        self.logs = {}
        self.headings = {}

    async def write(self, writes):
        if any(row.number != len(self.logs.get(row.table_id, [])) + 1 for row, _ in writes):
            raise ClashError
        for row, heading in writes:
            self.logs.setdefault(row.table_id, []).append(row)
            self.headings[row.table_id] = heading or self.headings[row.table_id]

    async def rows(self, table_id, after=0):
        return self.logs.get(table_id, [])[after:]

    async def delete(self, table_id):
        del self.logs[table_id], self.headings[table_id]

    async def due(self, now):
        return [key for key, (due, *_) in self.headings.items() if due is not None and due <= now]

    async def postpone(self, alarms):
        for table_id, _, due in alarms:
            self.headings[table_id] = self.headings[table_id]._replace(due=due)

    async def table_with_code(self, code, now):
        valid = (
            key for key, it in self.headings.items() if it.code == code and it.code_expires > now
        )
        return next(valid, None)

    async def close(self):
        pass
