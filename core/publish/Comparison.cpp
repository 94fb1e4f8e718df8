#include "publish/Comparison.h"

#include "base/Tr.h"
#include "profile/Validation.h"
#include "store/Crawls.h"
#include "store/Visits.h"

namespace cw {

namespace {

using Change = PageDifference::Change;
using Cause = PageDifference::Cause;

class Comparer
{
public:
    Comparer(Database &database, CrawlId older, CrawlId newer)
        : m_database(database), m_older(older), m_newer(newer), m_oldProfile(profileOf(older)),
          m_newProfile(profileOf(newer))
    {
    }

    std::optional<PageDifference> compare(const Visit &before, const Visit &now) const
    {
        const bool wasIndexed = hasPage(before);
        if (!wasIndexed && !hasPage(now))
            return std::nullopt;
        if (wasIndexed && hasPage(now))
            return comparePages(before.version, now.version);
        if (wasIndexed && now.url != UrlId::None && saysNothing(now))
            return std::nullopt;
        PageDifference difference =
            wasIndexed ? explainAbsence(m_older, before, m_newer) : explainAbsence(m_newer, now, m_older);
        difference.change = wasIndexed ? Change::Removed : Change::Added;
        (wasIndexed ? difference.older : difference.newer) = wasIndexed ? before.version : now.version;
        return difference;
    }

private:
    Profile profileOf(CrawlId crawl) const
    {
        const Result<Profile> profile = crawls::profile(m_database, crawl);
        return profile ? *profile : Profile();
    }

    /// Crawls that index nothing are compared by the pages that they have loaded.
    bool hasPage(const Visit &visit) const
    {
        if (m_oldProfile.indexText || m_newProfile.indexText)
            return visit.verdict.isInIndex();
        return visit.verdict.reason == Reason::IndexingOff || visit.verdict.reason == Reason::KnownUnindexed;
    }

    static bool saysNothing(const Visit &visit)
    {
        const Outcome outcome = visit.verdict.outcome();
        return outcome == Outcome::Queued || outcome == Outcome::Held ||
               (outcome == Outcome::Failed && !isGone(visit.status));
    }

    std::optional<PageDifference> comparePages(VersionId older, VersionId newer) const
    {
        if (older == newer)
            return std::nullopt;
        Statement row =
            m_database.run("SELECT a.hash = b.hash, a.source = b.source, a.reading = b.reading FROM version AS a, "
                           "version AS b WHERE a.id = ? AND b.id = ? "
                           "AND (a.text_hash != b.text_hash OR a.title != b.title OR a.description != b.description "
                           "OR (NOT a.has_text AND NOT b.has_text AND a.hash != b.hash))",
                           older, newer);
        if (!row.next())
            return std::nullopt;
        const bool isSameResponse = row.number<bool>();
        const bool isAskedAlike = row.number<bool>();
        const bool isReadAlike = row.number<bool>();
        const auto changed = [&](Cause cause, const QString &message) {
            return PageDifference{{}, Change::Changed, cause, message, older, newer};
        };
        if (isSameResponse && !isReadAlike)
            return changed(Cause::Profile, Tr::tr("The site sends the same, and the profile reads it differently."));
        if (!isAskedAlike)
            return changed(Cause::Profile, Tr::tr("The profile asks with another agent, login, address or renderer."));
        return isReadAlike ? changed(Cause::Site, Tr::tr("The site has changed the page."))
                           : changed(Cause::Both,
                                     Tr::tr("The site has changed the page, and the profile reads it differently."));
    }

    bool differIn(const char *optionName) const
    {
        const Result<const Option *> option = findOption(optionName);
        return option && !(*option)->isEqual(m_oldProfile, m_newProfile);
    }

    Cause causeOf(const Verdict &verdict) const
    {
        switch (verdict.reason) {
        case Reason::WorkspaceExcluded:
        case Reason::HostDropped:
        case Reason::Checked:
        case Reason::Extension:
        case Reason::Embedded: return Cause::Profile;
        case Reason::OutOfRange:
            return differIn("range") || differIn("crawlingURL") || differIn("crawlingMode") ? Cause::Profile
                                                                                            : Cause::Site;
        case Reason::Robots: return differIn("agentName") || differIn("robotsToken") ? Cause::Profile : Cause::Site;
        case Reason::KnownUnindexed: return differIn(verdict.detail.c_str()) ? Cause::Profile : Cause::Site;
        case Reason::HostCap:
            return differIn("crawlingDomMaxCheck") || differIn(verdict.option()) ? Cause::Profile : Cause::Incomplete;
        default: break;
        }
        if (verdict.outcome() == Outcome::Queued)
            return differIn("maxPages") ? Cause::Profile : Cause::Incomplete;
        if (verdict.option() && differIn(verdict.option()))
            return Cause::Profile;
        return verdict.outcome() == Outcome::Held ? Cause::Incomplete : Cause::Site;
    }

    /// Goes back along the links that led one crawl to the page, to the last URL that the other crawl knows too.
    PageDifference explainAbsence(CrawlId having, Visit step, CrawlId lacking) const
    {
        constexpr int longestPath = 10'000;
        const bool isOlder = lacking == m_older;
        for (int steps = 0; steps < longestPath; ++steps) {
            if (const auto known = visits::find(m_database, lacking, step.url)) {
                const Verdict &verdict = known->verdict;
                const QString fate = isOlder ? Tr::tr("Before: %1").arg(verdict.message()) : verdict.message();
                if (steps == 0)
                    return {.cause = causeOf(verdict), .message = fate};
                const QString page = toQString(urls::get(m_database, step.url).href());
                if (known->version == VersionId::None)
                    return {.cause = !isOlder && saysNothing(*known) ? Cause::Incomplete : causeOf(verdict),
                            .message = Tr::tr("It lies behind %1 (%2)").arg(page, fate)};
                if (known->version == step.version)
                    break;
                return {.message = (isOlder ? Tr::tr("A new link on %1 leads to it.")
                                            : Tr::tr("The link on %1 that led to it is gone."))
                                       .arg(page)};
            }
            const auto referrer = visits::find(m_database, having, step.referrer);
            if (!referrer)
                break;
            step = *referrer;
        }
        return {.cause = Cause::Profile, .message = Tr::tr("The crawls have different starting points.")};
    }

    Database &m_database;
    const CrawlId m_older;
    const CrawlId m_newer;
    const Profile m_oldProfile;
    const Profile m_newProfile;
};

} // namespace

const char *nameOf(PageDifference::Change change)
{
    return std::array{"added", "changed", "removed"}.at(size_t(change));
}

const char *nameOf(PageDifference::Cause cause)
{
    return std::array{"site", "profile", "both", "incomplete"}.at(size_t(cause));
}

void compareCrawls(Database &database, CrawlId older, CrawlId newer,
                   const std::function<void(const PageDifference &)> &take)
{
    const Comparer comparer(database, older, newer);
    Statement rows =
        database.run("SELECT url FROM visit WHERE crawl = ?1 AND (outcome = ?3 OR reason IN (?4, ?5, ?6)) UNION "
                     "SELECT url FROM visit WHERE crawl = ?2 AND (outcome = ?3 OR reason IN (?4, ?5, ?6)) ORDER BY url",
                     older, newer, Outcome::Indexed, Reason::Known, Reason::IndexingOff, Reason::KnownUnindexed);
    while (rows.next()) {
        const auto url = rows.number<UrlId>();
        if (auto difference = comparer.compare(visits::find(database, older, url).value_or(Visit()),
                                               visits::find(database, newer, url).value_or(Visit()))) {
            difference->url = toQString(urls::get(database, url).href());
            take(*difference);
        }
    }
}

} // namespace cw
