#include "store/Log.h"
#include "store/Structure.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

Structure structureOf(const TestCrawler &crawler, const QString &site)
{
    return *crawler.workspace().query(
        [&](Database &database) { return readStructure(database, crawls::all(database).front().id, site, {}); });
}

QString describe(const Structure &structure)
{
    QStringList parts;
    for (const Structure::Node &node : structure.nodes)
        parts << QString("%1:%2").arg(node.area).arg(node.urls());
    for (const Structure::Edge &edge : structure.edges)
        parts << QString("%1>%2").arg(edge.from).arg(edge.to);
    return parts.join(' ');
}

} // namespace

class MonitorViewsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_site.serveList("/docs/p", 3);
        m_site.serve("/", page("home", numbered("/docs/p", 3) << "/docs/deep/a_b"
                                                              << "/gone"
                                                              << "/broken"
                                                              << "/x.zip"
                                                              << "http://www.other.test/Docs/"));
        m_site.serve("/docs/p2", HttpResponse{.body = "<title>Grüße</title>"});
        m_site.serve("/gone", HttpResponse{.status = 404});
        m_site.serve("/broken", HttpResponse{.status = 500});
        m_crawler.crawl(m_site.url(), {"retries=0"});
    }

    void theLogIsFiltered_data()
    {
        QTest::addColumn<LogFilter>("filter");
        QTest::addColumn<QString>("lastSegments");
        QTest::newRow("URL text") << LogFilter{.text = " /P1 "} << "p1";
        QTest::newRow("text is no pattern") << LogFilter{.text = "a.b"} << "";
        QTest::newRow("title in another case") << LogFilter{.text = "GRÜ"} << "p2";
        QTest::newRow("words of a reason") << LogFilter{.text = "files ending"} << "x.zip";
        QTest::newRow("pattern") << LogFilter{.text = ".*/p[13]", .isPattern = true} << "p1 p3";
        QTest::newRow("outcome") << LogFilter{.outcome = Outcome::Failed} << "broken gone";
        QTest::newRow("reason") << LogFilter{.reason = Reason::OutOfRange} << "Docs";
        QTest::newRow("status") << LogFilter{.status = "404"} << "gone";
        QTest::newRow("class of status") << LogFilter{.status = "5XX"} << "broken";
        QTest::newRow("host") << LogFilter{.area = "Other.test"} << "Docs";
        QTest::newRow("domain") << LogFilter{.area = "*.other.test"} << "Docs";
        QTest::newRow("folder, pasted") << LogFilter{.area = m_site.url("/docs/deep/")} << "a_b";
        QTest::newRow("all parts")
            << LogFilter{.text = "o", .outcome = Outcome::Failed, .status = "4", .area = "127.0.*"} << "gone";
    }

    void theLogIsFiltered()
    {
        QFETCH(LogFilter, filter);
        QFETCH(QString, lastSegments);
        QVERIFY(filter.check());
        QStringList found;
        QVERIFY(m_crawler.workspace().read([&](Database &database) {
            const CrawlId crawl = crawls::all(database).front().id;
            for (const int64_t sequence : scanLog(database, crawl, filter, 0).sequences)
                found << views::logRow(database, crawl, sequence)
                             .value_or(UrlRow())
                             .url.section('/', -1, -1, QString::SectionSkipEmpty);
        }));
        found.sort();
        QCOMPARE(found.join(' '), lastSegments);
    }

    void aBadFilterSaysWhy()
    {
        QVERIFY(LogFilter{.status = "ok"}.check().error().message.contains("ok"));
        QVERIFY(!(LogFilter{.text = "(", .isPattern = true}.check()));
        QVERIFY(LogFilter{.text = "("}.check());
    }

    void theStructureHasHostsAndFolders()
    {
        QCOMPARE(describe(structureOf(m_crawler, {})), "127.0.0.1:8 other.test:1 0>1");
        QCOMPARE(describe(structureOf(m_crawler, "127.0.0.1")),
                 "127.0.0.1/:4 127.0.0.1/docs/:3 127.0.0.1/docs/deep/:1 0>1 1>2");
    }

    void manyHostsAreGroupedAndNoUrlIsLost()
    {
        TestSite site;
        QStringList links;
        for (int number = 0; number < 300; ++number)
            links << QString("http://single%1.test/").arg(number) << QString("http://blog%1.big.test/").arg(number);
        site.serve("/", page("hub", links));
        TestCrawler crawler;
        crawler.crawl(site.url());
        const Structure structure = structureOf(crawler, {});
        QVERIFY(structure.nodes.size() <= Structure::mostNodes + 1);
        int64_t urls = 0;
        for (const Structure::Node &node : structure.nodes)
            urls += node.urls();
        QCOMPARE(urls, 601);
        QCOMPARE(std::ranges::count(structure.nodes, QString("*.big.test"), &Structure::Node::area), 1);
        QVERIFY(structure.nodes.front().label.startsWith("Other hosts"));
    }

private:
    TestSite m_site;
    TestCrawler m_crawler;
};

QTEST_GUILESS_MAIN(MonitorViewsTest)
#include "MonitorViewsTest.moc"
