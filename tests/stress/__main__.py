"""`make stress`."""

import sys
import tempfile
from pathlib import Path

from tests.stress import market, rig, tables
from tests.stress.audit import audit
from tests.stress.record import Size
from tests.stress.storm import weather
from tests.support.postgres import PROGRAMS

FULL = Size(plays=20_000, clients=200, workers=3, patience=900, webhook_patience=180)

if PROGRAMS is None or sys.platform != "linux":
    sys.exit("The stress test needs Linux and PostgreSQL's server programs.")
rig.allow_many_sockets()
print(f"{FULL.plays:,} plays from {FULL.clients} clients on {FULL.workers} workers", flush=True)
with tempfile.TemporaryDirectory() as folder:
    record = weather(Path(folder), FULL)

print(f"{record.seconds:.0f} s, {len(record.tables['wins']):,} wins, {len(record.delivered):,} webhook calls")
print(f"{sum(len(answers) > 1 for answers in record.heard.values()):,} requests sent twice on purpose")
print(f"{record.rush:,} taps at once in the rush")
for (fault, wrong), count in record.retried.items():
    print(f"{count:,} retries after {wrong} (latest fault: {fault})")
claims = {**audit(record), "every webhook was delivered": not record.tables["outbox"]}
plays_held = tables.verdict(claims)
print(f"\n{FULL.plays:,} entry codes, exchanges and plays for moments", flush=True)
with tempfile.TemporaryDirectory() as folder:
    record = market.trade(Path(folder), FULL)
print(f"{record.seconds:.0f} s, {len(record.tables['wins']):,} wins")
market_held = tables.verdict(market.audit(record))
print()
tables_held = tables.verdict(tables.run(tables.FULL))
sys.exit(not (plays_held and market_held and tables_held))
