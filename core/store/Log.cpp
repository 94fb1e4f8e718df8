#include "store/Log.h"

#include "base/Tr.h"
#include "profile/PatternAdvice.h"
#include "profile/PatternSet.h"
#include "url/Location.h"

#include <QRegularExpression>

namespace cw {

namespace {

constexpr Milliseconds stretchTime(100);

std::string patternOf(const LogFilter &filter)
{
    const std::string text = filter.text.trimmed().toStdString();
    return filter.isPattern || text.empty() ? text : ".*" + escapePattern(text) + ".*";
}

class Matcher
{
public:
    explicit Matcher(const LogFilter &filter)
        : m_filter(filter), m_text({patternOf(filter)}), m_area(filter.area.toStdString()),
          m_status(filter.status.trimmed().toLower().leftJustified(3, 'x').toStdString())
    {
        for (size_t reason = 0; needsTitle() && reason < reasonCount; ++reason)
            m_sentenceMatches.at(reason) = m_text.accepts(Verdict{Reason(reason)}.message().toStdString());
    }

    bool needsUrl() const { return !m_text.isEmpty() || !m_filter.area.isEmpty(); }
    bool needsTitle() const { return !m_text.isEmpty() && !m_filter.isPattern; }

    /// Reads reason, status, URL, detail and title.
    bool accepts(Statement &row) const
    {
        const auto reason = row.number<Reason>();
        const Outcome outcome = outcomeOf(reason);
        if (m_filter.reason.value_or(reason) != reason || m_filter.outcome.value_or(outcome) != outcome ||
            !acceptsStatus(row.number<int>()))
            return false;
        const std::string url = row.bytes();
        if (!m_area.contains(Location::of(url)))
            return false;
        if (m_text.accepts(url))
            return true;
        // The detail of an indexed page is its collections, which the log does not show.
        const std::string detail = row.bytes();
        const bool isExplained =
            outcome != Outcome::Indexed && (m_sentenceMatches.at(size_t(reason)) || m_text.accepts(detail));
        return needsTitle() && (isExplained || m_text.accepts(row.bytes()));
    }

private:
    bool acceptsStatus(int status) const
    {
        const auto fits = [](char wanted, char digit) { return wanted == 'x' || wanted == digit; };
        return m_status == "xxx" || std::ranges::equal(m_status, std::to_string(status), fits);
    }

    const LogFilter &m_filter;
    const PatternSet m_text;
    const Area m_area;
    const std::string m_status;
    std::array<bool, reasonCount> m_sentenceMatches{};
};

} // namespace

Status LogFilter::check() const
{
    static const QRegularExpression statusForm("^([1-9][0-9x]{0,2})?$", QRegularExpression::CaseInsensitiveOption);
    if (!statusForm.match(status.trimmed()).hasMatch())
        return Error::badInput(Tr::tr("\"%1\" is not a status such as 404 or 5xx.").arg(status));
    return text.trimmed().isEmpty() ? Status() : checkPattern(patternOf(*this));
}

LogStretch scanLog(Database &database, CrawlId crawl, const LogFilter &filter, int64_t after)
{
    LogStretch stretch{.lastSeen = after};
    const Matcher matcher(filter);
    const bool takesAll = filter == LogFilter{.isPattern = filter.isPattern};
    Statement rows =
        takesAll
            ? database.run("SELECT sequence FROM visit INDEXED BY visit_log WHERE crawl = ? AND outcome != 0 AND "
                           "sequence > ? ORDER BY sequence",
                           crawl, after)
            : database.run(
                  "SELECT sequence, reason, status, iif(?, (SELECT text FROM url WHERE id = visit.url), ''), detail, "
                  "iif(? AND version, (SELECT title FROM version WHERE id = visit.version), '') "
                  "FROM visit INDEXED BY visit_log WHERE crawl = ? AND outcome != 0 AND sequence > ? ORDER BY sequence",
                  matcher.needsUrl(), matcher.needsTitle(), crawl, after);
    const TimePoint deadline = Clock::now() + stretchTime;
    for (int count = 1; stretch.reachesEnd && rows.next(); ++count) {
        stretch.lastSeen = rows.number();
        if (takesAll || matcher.accepts(rows))
            stretch.sequences.push_back(stretch.lastSeen);
        stretch.reachesEnd = count % 1024 != 0 || Clock::now() < deadline;
    }
    return stretch;
}

} // namespace cw
