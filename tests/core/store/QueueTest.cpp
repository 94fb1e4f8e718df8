#include "store/Schema.h"
#include "store/Views.h"
#include "store/Visits.h"
#include "support/Files.h"

#include <QTemporaryDir>
#include <QTest>

#include <limits>

using namespace cw;
using namespace cw::test;

namespace {

constexpr auto crawl = CrawlId(1);
constexpr int64_t beforeAll = std::numeric_limits<int64_t>::min();
/// Moved to the front, in three stretches of the index with gaps between them, at a deeper level, and in later
/// rounds of FolderSpread.
constexpr int64_t places[] = {
    -2, 5, (1 << 18) - 1, 1 << 18, 7 << 18, int64_t(1) << 36, int64_t(65) << 36, int64_t(90) << 36};

std::vector<int64_t> placesOf(const auto &rows)
{
    std::vector<int64_t> found;
    found.reserve(rows.size());
    for (const auto &row : rows)
        found.push_back(row.sequence);
    return found;
}

} // namespace

class QueueTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("db"), {});
        m_database = std::make_unique<Database>(m_folder.filePath("db"), Database::Access::Write);
        prepareForWriting(*m_database);
        m_database->run("INSERT INTO origin (crawl, id, site) VALUES (1, 1, 'a.test')");
        for (const int64_t place : places)
            queue(OriginId(1), place);
        queue(OriginId(2), 3 << 18);
    }

    void aQueueKeepsItsOrderAcrossStretches()
    {
        for (size_t first = 0; first <= std::size(places); ++first) {
            for (const size_t limit : {1, 3, 100}) {
                const auto found = visits::queuedAfter(*m_database, crawl, OriginId(1),
                                                       first == 0 ? beforeAll : places[first - 1], int64_t(limit));
                QVERIFY(placesOf(found) ==
                        std::vector(places + first, places + std::min(first + limit, std::size(places))));
            }
        }
        QVERIFY(placesOf(visits::queuedAfter(*m_database, crawl, OriginId(2), beforeAll, 5)) ==
                std::vector<int64_t>{3 << 18});
    }

    void theFrontIsBeforeAll()
    {
        QCOMPARE(visits::placeInFront(*m_database, crawl, OriginId(1)), -3);
        QCOMPARE(visits::placeInFront(*m_database, crawl, OriginId(2)), -1);
    }

    void theMonitorSeesTheSameOrder()
    {
        QVERIFY(placesOf(views::nextInQueue(*m_database, crawl, "a.test", "a.test", 6)) ==
                std::vector(places, places + 6));
    }

private:
    void queue(OriginId origin, int64_t place)
    {
        const UrlId url = urls::intern(*m_database, "http://a.test/" + std::to_string(place)).id;
        visits::insert(*m_database, crawl,
                       {.url = url, .verdict = {Reason::Queued}, .origin = origin, .sequence = place});
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Database> m_database;
};

QTEST_GUILESS_MAIN(QueueTest)
#include "QueueTest.moc"
