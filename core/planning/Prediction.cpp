#include "planning/Prediction.h"

#include "base/Tr.h"

namespace cw {

Node Prediction::find(std::string_view href) const
{
    if (const Node node = map->urls.find(href); node != noNode)
        return node;
    const Node extra = extraUrls.find(href);
    return extra == noNode ? noNode : extra + Node(map->urls.size());
}

const Prediction::Entry *Prediction::entryFor(std::string_view href) const
{
    const Node node = find(href);
    return node != noNode && entries[node].isReached() ? &entries[node] : nullptr;
}

uint32_t Prediction::folderOf(Node node) const
{
    return node < map->folders.size() ? map->folders[node] : map->tree.nearest(Location::of(urlOf(node).href()));
}

Fate fateOf(const Prediction::Entry &entry)
{
    if (entry.isUnknown)
        return Fate::Unknown;
    switch (outcomeOf(entry.reason)) {
    case Outcome::Indexed: return Fate::Indexed;
    case Outcome::Known: return entry.reason == Reason::Known ? Fate::Indexed : Fate::Followed;
    case Outcome::Loaded:
    case Outcome::Redirected: return Fate::Followed;
    case Outcome::Rejected: return Fate::Rejected;
    case Outcome::Failed: return Fate::Failed;
    case Outcome::Queued:
    case Outcome::Held: break;
    }
    return Fate::Left;
}

QString labelOf(Fate fate)
{
    constexpr const char *labels[] = {
        QT_TRANSLATE_NOOP("Crawlwright", "Indexed"), QT_TRANSLATE_NOOP("Crawlwright", "Followed only"),
        QT_TRANSLATE_NOOP("Crawlwright", "Unknown"), QT_TRANSLATE_NOOP("Crawlwright", "Rejected"),
        QT_TRANSLATE_NOOP("Crawlwright", "Failed"),  QT_TRANSLATE_NOOP("Crawlwright", "Left over")};
    return Tr::tr(labels[size_t(fate)]);
}

QString describe(const Prediction &prediction, const Prediction::Entry &entry)
{
    if (entry.isUnknown)
        return Tr::tr("It would be requested, but no crawl has loaded it yet.");
    const QString message = outcomeOf(entry.reason) == Outcome::Queued ? Tr::tr("It lies past the page limit.")
                                                                       : prediction.verdictOf(entry).message();
    return entry.isUncertain ? Tr::tr("%1 (uncertain)").arg(message) : message;
}

} // namespace cw
