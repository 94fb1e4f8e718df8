#include "store/Traps.h"

namespace cw::traps {

std::vector<Trap> all(Database &database, CrawlId crawl)
{
    std::vector<Trap> found;
    Statement rows = database.run(
        "SELECT kind, shape, pattern, parameter, samples, held, is_released FROM trap WHERE crawl = ? ORDER BY number",
        crawl);
    while (rows.next())
        found.push_back({rows.number<TrapKind>(), rows.number<uint64_t>(), rows.bytes(), rows.bytes(),
                         rows.text().split('\n'), rows.number(), rows.number<bool>()});
    return found;
}

void save(Database &database, CrawlId crawl, const std::vector<Trap> &traps)
{
    for (int number = 0; const Trap &trap : traps) {
        database.run("REPLACE INTO trap VALUES (?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?, ?)", crawl,
                     ++number, trap.kind, trap.group, trap.pattern, trap.parameter, trap.samples.join('\n'), trap.held,
                     trap.isReleased);
    }
}

} // namespace cw::traps
