#include "parse/RobotsRules.h"

#include <QTest>

using namespace cw;

class RobotsRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void decides_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("allowed");
        QTest::newRow("our group first") << "User-agent: crawlwright\nAllow: /\nUser-agent: *\nDisallow: /"
                                         << "/a" << true;
        QTest::newRow("our group last") << "User-agent: *\nDisallow: /\nUser-agent: Crawlwright/2\nAllow: /"
                                        << "/a" << true;
        QTest::newRow("a longer name is another agent") << "User-agent: crawlwright-x\nDisallow: /"
                                                        << "/a" << true;
        QTest::newRow("longest wins") << "User-agent: *\nDisallow: /\nAllow: /pub/"
                                      << "/pub/a" << true;
        QTest::newRow("end anchor") << "User-agent: *\nDisallow: /*.pdf$"
                                    << "/a.pdf" << false;
        QTest::newRow("past the end anchor") << "User-agent: *\nDisallow: /*.pdf$"
                                             << "/a.pdf?v=1" << true;
        QTest::newRow("allow wins a tie") << "User-agent: *\nDisallow: /a\nAllow: /a"
                                          << "/a" << true;
        QTest::newRow("non-ASCII") << "User-agent: *\nDisallow: /ä"
                                   << "/%c3%a4" << false;
    }

    void decides()
    {
        QFETCH(QString, file);
        QFETCH(QString, path);
        QFETCH(bool, allowed);
        QCOMPARE(RobotsRules::parse(file.toStdString(), "crawlwright").barringRule(path.toStdString()) == nullptr,
                 allowed);
    }

    void readsCrawlDelay_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("fraction") << "User-agent: *\nCrawl-delay: 0.5" << 500;
        QTest::newRow("of another agent") << "User-agent: slow\nCrawl-delay: 9\nUser-agent: *\nDisallow: /x" << 0;
        QTest::newRow("of a later agent") << "User-agent: *\nCrawl-delay: 1\nUser-agent: slow\nCrawl-delay: 9" << 1000;
        QTest::newRow("nonsense") << "User-agent: *\nCrawl-delay: nan" << 0;
    }

    void readsCrawlDelay()
    {
        QFETCH(QString, file);
        QFETCH(int, milliseconds);
        QCOMPARE(RobotsRules::parse(file.toStdString(), "crawlwright").crawlDelay().count(), milliseconds);
    }

    void dropsARuleThatTheSizeLimitCuts()
    {
        const std::string cut = "\nDisallow: /";
        std::string file = "User-agent: *\nDisallow: /first\n#";
        file.resize(RobotsRules::sizeLimit - cut.size(), '#');
        const RobotsRules rules = RobotsRules::parse(file + cut, "crawlwright");
        QVERIFY(rules.barringRule("/first"));
        QVERIFY(!rules.barringRule("/other"));
    }
};

QTEST_GUILESS_MAIN(RobotsRulesTest)
#include "RobotsRulesTest.moc"
