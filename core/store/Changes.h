#pragma once

#include "base/Language.h"
#include "store/Crawls.h"

namespace cw {

/// Something that the user did to a crawl after its start.
struct Change {
    /// Stored as numbers.
    enum class State { Final, Undoable, Undone };

    WallTime time;
    QString summary;
    /// How many URLs it added to the queue; negative if it took some.
    int64_t queueChange = 0;
    State state = State::Final;

    /// The summary, and what it did to the queue.
    QString describe() const;
};

inline const char *nameOf(Change::State state)
{
    constexpr const char *names[] = {"final", "undoable", "undone"};
    return names[size_t(state)];
}

/// What takes a change back: settings, or else a site's earlier state.
struct Reversal {
    QStringList settings;
    std::string site;
    SiteState siteState = SiteState::Active;
};

namespace changes {

/// With a reversal, the change can be undone.
void record(Database &database, CrawlId crawl, const Wording &summary, int64_t queueChange,
            const std::optional<Reversal> &reversal);
/// The latest ones, oldest first.
std::vector<Change> latest(Database &database, CrawlId crawl, int limit);

struct Undoable {
    int64_t id;
    /// To be read with inThreadLanguage().
    QString summary;
    Reversal reversal;
};

/// Changes are undone from the newest backwards, so that none overwrites a later one.
std::optional<Undoable> nextToUndo(Database &database, CrawlId crawl);
void markUndone(Database &database, const Undoable &change);

} // namespace changes

} // namespace cw
