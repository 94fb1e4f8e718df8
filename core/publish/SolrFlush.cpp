#include "publish/SolrFlush.h"

#include "base/Language.h"
#include "base/Tr.h"
#include "profile/SolrAddress.h"
#include "publish/SolrLedger.h"
#include "publish/YacyDocument.h"
#include "store/Crawls.h"
#include "store/Series.h"
#include "store/Visits.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <future>

namespace cw {

namespace {

constexpr qsizetype mostPerBatch = 1000;
constexpr size_t mostBytesPerBatch = size_t(16) << 20;
constexpr int mostRowsPerBatch = 50'000;

struct Batch {
    int64_t lastChange = 0;
    /// JSON objects, each after a comma.
    std::string documents;
    QStringList added;
    QStringList removed;
    /// Still in the index, but not in the selection.
    QStringList others;
    /// Set if a crawl's removals wait for a person.
    QString hold;
};

std::string keyOf(const Selection &selection)
{
    return series::tagOf(selection.series) + selection.collection.toStdString();
}

bool isIn(const Selection &selection, const DocumentEntry &entry, const std::string &series)
{
    return (selection.series == SeriesId::None || series.contains(series::tagOf(selection.series))) &&
           (selection.collection.isEmpty() || toQString(entry.collections).split(',').contains(selection.collection));
}

QString holdOn(Database &database, const Selection &selection)
{
    for (const CrawlRecord &crawl : crawls::all(database)) {
        if (crawl.alarm == Alarm::None || (selection.series != SeriesId::None && selection.series != crawl.series))
            continue;
        return (crawl.hasEnded()
                    ? Tr::tr("Nothing is flushed until you approve or decline the removals of the crawl %1 (%2).")
                    : Tr::tr("Nothing is flushed until the crawl %1 (%2) has ended, because it may remove more than a "
                             "fifth of its documents."))
            .arg(crawl.handle, crawl.name);
    }
    return {};
}

/// The first page of a login wall is taken back when the second comes. So the newest change waits for that, or a
/// minute.
int64_t lastSettledChange(Database &database)
{
    const WallTime now = wallNow();
    const int64_t newest = database.number("SELECT max(change) FROM document");
    // After the clock has been set back, change numbers say nothing about time.
    if (newest > changeNumberAt(now + Seconds(60)))
        return newest - 1;
    return std::min(changeNumberAt(now - Seconds(1)), std::max(newest - 1, changeNumberAt(now - Seconds(60))));
}

Batch readBatch(Database &database, const Selection &selection, int64_t after, int64_t upTo)
{
    Batch batch{.lastChange = after, .hold = holdOn(database, selection)};
    Statement rows =
        database.run("SELECT change, text, version, collections, depth, loaded, other_terms, series FROM document "
                     "CROSS JOIN url ON url.id = document.url "
                     "WHERE change > ? AND change <= ? ORDER BY change LIMIT ?",
                     after, upTo, mostRowsPerBatch);
    while (batch.hold.isEmpty() && batch.added.size() + batch.removed.size() < mostPerBatch &&
           batch.documents.size() < mostBytesPerBatch && rows.next()) {
        batch.lastChange = rows.number();
        const std::string url = rows.bytes();
        const DocumentEntry entry{rows.number<VersionId>(), rows.bytes(), rows.number<int>(), rows.time(),
                                  rows.bytes()};
        if (entry.version == VersionId::None || !isIn(selection, entry, rows.bytes())) {
            (entry.version == VersionId::None ? batch.removed : batch.others) << solrIdOf(url);
            continue;
        }
        batch.added << solrIdOf(url);
        QJsonObject fields = toYacyFields(database, urls::parseStored(url), entry);
        fields.insert("id", batch.added.back());
        fields.insert("sku", toQString(url));
        batch.documents.append(1, ',').append(QJsonDocument(fields).toJson(QJsonDocument::Compact).toStdString());
    }
    return batch;
}

class Flush
{
public:
    Flush(const Workspace &workspace, const NetworkSetup &setup, const FlushPlan &plan, const FlushWatcher &watcher,
          SolrLedger &ledger)
        : m_workspace(workspace), m_setup(setup), m_plan(plan), m_watcher(watcher), m_ledger(ledger),
          m_key(keyOf(plan.selection))
    {
    }

    Result<FlushCounts> run()
    {
        // Without an end, a flush might never catch up with a running crawl.
        const Result<int64_t> upTo = m_workspace.query([this](Database &database) {
            return m_plan.isLive ? lastSettledChange(database) : database.number("SELECT max(change) FROM document");
        });
        if (!upTo)
            return upTo.error();
        // The next batch is read while Solr works on this one.
        const auto readAfter = [this, last = *upTo](int64_t after) {
            return std::async(std::launch::async, [this, after, last, language = threadLanguage()] {
                const LanguageScope scope(language);
                return m_workspace.query(
                    [&](Database &database) { return readBatch(database, m_plan.selection, after, last); },
                    m_watcher.stopToken);
            });
        };
        int64_t position = m_plan.isFull ? 0 : m_ledger.position(m_key);
        for (auto next = readAfter(position);;) {
            const Result<Batch> batch = next.get();
            if (!batch || !batch->hold.isEmpty())
                return batch ? Error{batch->hold} : batch.error();
            if (batch->lastChange <= position)
                return m_counts;
            position = batch->lastChange;
            next = readAfter(position);
            if (const Status sent = send(*batch); !sent)
                return sent.error();
        }
    }

private:
    Status send(const Batch &batch)
    {
        QStringList deleted;
        QStringList left;
        for (const QString &id : batch.removed) {
            if (const auto senders = m_ledger.sendersOf(id, m_key); senders.selection || senders.others)
                deleted << id;
        }
        for (const QString &id : batch.others) {
            if (const auto senders = m_ledger.sendersOf(id, m_key); senders.selection)
                (senders.others ? left : deleted) << id;
        }
        m_ledger.noteSending(m_key, batch.added);
        if (Status added = batch.added.isEmpty() ? Status() : update('[' + batch.documents.substr(1) + ']'); !added)
            return added;
        const QJsonDocument deletion(QJsonObject{{"delete", QJsonArray::fromStringList(deleted)}});
        if (Status removed =
                deleted.isEmpty() ? Status() : update(deletion.toJson(QJsonDocument::Compact).toStdString());
            !removed)
            return removed;
        m_ledger.advance(m_key, batch.lastChange, deleted, left);
        m_counts.sent += batch.added.size();
        m_counts.deleted += deleted.size();
        if (m_watcher.progressed)
            m_watcher.progressed(m_counts);
        return {};
    }

    /// With nothing to send, neither Solr nor the keychain is asked.
    Status update(std::string commands)
    {
        if (!m_client) {
            auto opened = SolrClient::open(m_plan.login, m_workspace, m_setup, m_watcher.stopToken);
            if (!opened)
                return opened.error();
            m_client = std::move(*opened);
        }
        return m_client->update(std::move(commands));
    }

    const Workspace &m_workspace;
    const NetworkSetup &m_setup;
    const FlushPlan &m_plan;
    const FlushWatcher &m_watcher;
    SolrLedger &m_ledger;
    const std::string m_key;
    std::unique_ptr<SolrClient> m_client;
    FlushCounts m_counts;
};

std::vector<FlushPlan> plansOf(Statement rows)
{
    std::vector<FlushPlan> plans;
    while (rows.next())
        plans.push_back(
            {{rows.bytes(), rows.bytes(), rows.bytes()}, {rows.number<SeriesId>()}, false, rows.number<bool>()});
    return plans;
}

} // namespace

QString FlushCounts::describe() const
{
    return Tr::tr("Documents sent to Solr: %L1. Deleted there: %L2.").arg(sent).arg(deleted);
}

Result<FlushCounts> flushToSolr(const Workspace &workspace, const NetworkSetup &setup, const FlushPlan &plan,
                                const FlushWatcher &watcher)
{
    const Result<Url> address = parseSolrAddress(plan.login.address);
    if (!address)
        return address.error();
    try {
        const auto ledger = SolrLedger::open(workspace, address->href(), watcher.stopToken);
        return ledger ? Flush(workspace, setup, plan, watcher, **ledger).run() : ledger.error();
    } catch (const StoreError &error) {
        return workspace.unusable(
            Tr::tr("its record of flushes in %1 fails: %2").arg(workspace.solrFolder(), error.message()));
    }
}

std::vector<FlushPlan> flushesOfProfiles(Database &database, std::string_view address)
{
    return plansOf(database.run(
        "SELECT solr, solr_user, solr_password_env, id, 0 FROM series WHERE solr NOT NULL AND ? IN (x'', solr)",
        address));
}

std::vector<FlushPlan> automaticFlushes(Database &database, const QString &handle)
{
    return plansOf(database.run("SELECT solr, solr_user, solr_password_env, id, state = ?1 FROM "
                                "(SELECT *, ifnull((SELECT state FROM crawl WHERE series = series.id ORDER BY id DESC "
                                "LIMIT 1), ?4) AS state FROM series) "
                                "WHERE (publish_when = ?2 OR publish_when = ?3 AND state = ?4) AND id NOT IN (SELECT "
                                "series FROM crawl WHERE alarm) "
                                "AND (?5 = '' OR id IN (SELECT series FROM crawl WHERE handle = ?5))",
                                CrawlState::Running, PublishWhen::Live, PublishWhen::Finished, CrawlState::Finished,
                                handle));
}

} // namespace cw
