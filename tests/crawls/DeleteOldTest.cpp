#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class DeleteOldTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_site = std::make_unique<TestSite>();
        m_crawler = std::make_unique<TestCrawler>();
        m_site->serve("/d/", page("home", {"kept", "dropped", "failing", "/outside"}));
        m_site->serve("/d/failing", page("failing", {"behind"}));
        m_site->serve("/d/behind", page("behind", {"further"}));
        m_site->serveOthers([](const HttpRequest &) { return page("leaf"); });
        QCOMPARE(m_crawler->crawl(m_site->url("/d/")).pages, 7);
        m_site->serve("/d/", page("home", {"kept", "failing"}));
        m_site->serve("/d/failing", HttpResponse{.status = 500});
        QTest::qSleep(2); // Times are kept in milliseconds.
    }

    void removesOnlyWhatIsReallyGoneAndOnlyAfterApproval()
    {
        const CrawlStatus status = recrawl({});
        QCOMPARE(status.removals, 1);
        QVERIFY(status.attention.join(' ').contains("approve"));
        QCOMPARE(m_crawler->documents().size(), 7);

        m_crawler->restart();
        QCOMPARE(m_crawler->call({.command = Command::Approve, .handle = status.handle})->front().removals, 0);
        QCOMPARE(m_crawler->documents().size(), 6);
        QVERIFY(!m_crawler->documents().contains(m_site->url("/d/dropped")));
        QCOMPARE(m_crawler->damage(), "");
    }

    void anIncompleteCrawlRemovesNothing()
    {
        QCOMPARE(recrawl({"maxPages=1"}).removals, 0);
        QCOMPARE(recrawl({"crawlingDomMaxCheck=on", "crawlingDomMaxPages=2"}).removals, 0);
        QCOMPARE(recrawl({"range=wide"}).removals, 0);
        m_site->close();
        QCOMPARE(recrawl({}).removals, 0);
        QCOMPARE(m_crawler->documents().size(), 7);
    }

    void aLateApprovalSparesWhatHasBeenSeenSince()
    {
        const QString handle = recrawl({}).handle;
        m_crawler->crawl(m_site->url("/d/dropped"));
        QVERIFY(m_crawler->call({.command = Command::Approve, .handle = handle}));
        QCOMPARE(m_crawler->documents().size(), 7);
    }

private:
    CrawlStatus recrawl(const QStringList &settings)
    {
        return m_crawler->crawl(m_site->url("/d/"),
                                QStringList{"deleteold=on", "range=subpath", "retries=0"} + settings);
    }

    std::unique_ptr<TestSite> m_site;
    std::unique_ptr<TestCrawler> m_crawler;
};

QTEST_GUILESS_MAIN(DeleteOldTest)
#include "DeleteOldTest.moc"
