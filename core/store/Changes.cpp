#include "store/Changes.h"

#include "base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace cw {

QString Change::describe() const
{
    if (queueChange == 0)
        return summary;
    return (queueChange > 0 ? Tr::tr("%1 (URLs queued: %2)") : Tr::tr("%1 (URLs taken from the queue: %2)"))
        .arg(summary, QString::number(std::abs(queueChange)));
}

namespace changes {

void record(Database &database, CrawlId crawl, const Wording &summary, int64_t queueChange,
            const std::optional<Reversal> &reversal)
{
    const Reversal back = reversal.value_or(Reversal());
    database.run(
        "INSERT OR FAIL INTO change VALUES (NULL, ?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?)", crawl,
        wallNow(), withEnglish(summary), queueChange, reversal ? Change::State::Undoable : Change::State::Final,
        QJsonDocument(QJsonArray::fromStringList(back.settings)).toJson().toStdString(), back.site, back.siteState);
}

std::vector<Change> latest(Database &database, CrawlId crawl, int limit)
{
    std::vector<Change> found;
    Statement rows = database.run(
        "SELECT time, summary, queue_change, state FROM change WHERE crawl = ? ORDER BY id DESC LIMIT ?", crawl, limit);
    while (rows.next())
        found.push_back({rows.time(), inThreadLanguage(rows.text()), rows.number(), rows.number<Change::State>()});
    std::ranges::reverse(found);
    return found;
}

std::optional<Undoable> nextToUndo(Database &database, CrawlId crawl)
{
    Statement row = database.run("SELECT id, summary, undo_settings, undo_site, undo_site_state FROM change "
                                 "WHERE crawl = ? AND state = ? ORDER BY id DESC LIMIT 1",
                                 crawl, Change::State::Undoable);
    if (!row.next())
        return std::nullopt;
    return Undoable{row.number(),
                    row.text(),
                    {QJsonDocument::fromJson(QByteArray::fromStdString(row.bytes())).toVariant().toStringList(),
                     row.bytes(), row.number<SiteState>()}};
}

void markUndone(Database &database, const Undoable &change)
{
    database.run("UPDATE OR FAIL change SET state = ? WHERE id = ?", Change::State::Undone, change.id);
}

} // namespace changes

} // namespace cw
