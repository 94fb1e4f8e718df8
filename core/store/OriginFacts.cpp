#include "store/OriginFacts.h"

namespace cw {

void saveOriginFacts(Database &database, std::string_view origin, const OriginFacts &facts)
{
    database.run("REPLACE INTO origin_facts VALUES (CAST(? AS TEXT), CAST(? AS TEXT), ?)", origin,
                 facts.address ? facts.address->toHost() : std::string(), facts.robotsTxt);
}

std::optional<OriginFacts> findOriginFacts(Database &database, std::string_view origin)
{
    Statement row = database.run("SELECT address, robots FROM origin_facts WHERE origin = CAST(? AS TEXT)", origin);
    return row.next() ? std::optional(OriginFacts{IpAddress::parse(row.bytes()), row.bytes()}) : std::nullopt;
}

} // namespace cw
