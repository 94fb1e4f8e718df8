#include "engine/StoredPages.h"

#include "engine/ContentVerdicts.h"

namespace cw {

Content contentFor(Database &database, VersionId version, const Policy &policy)
{
    return versions::content(database, version,
                             policy.index().needsText() ? versions::Text::Read : versions::Text::Skip);
}

std::optional<StoredPageVerdict> judgeStoredPage(Database &database, const Policy &policy, const Visit &visit,
                                                 const Url &url)
{
    const Outcome outcome = visit.verdict.outcome();
    if (visit.purpose != Purpose::Page || !policy.profile().indexText ||
        (outcome != Outcome::Indexed && outcome != Outcome::Loaded && outcome != Outcome::Known))
        return std::nullopt;
    const auto latest = versions::latest(database, visit.url);
    if (!latest || latest->id != visit.version || !latest->extraction.text)
        return std::nullopt;
    const WallTime loaded = latest->confirmation.time;
    return StoredPageVerdict{
        judgeContent(policy, url, visit.purpose, visit.arrival, contentFor(database, visit.version, policy), loaded),
        loaded};
}

} // namespace cw
